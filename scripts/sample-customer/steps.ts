// What the sample customer, the staff and the plugin do, all over HTTP.
import assert from 'node:assert/strict'
import { PASSWORD } from '../../dev/harness/accounts'
import { valueIn } from '../../dev/harness/billing'
import { createClient } from '../../dev/harness/client'
import { offerOn, postScan } from '../../dev/harness/scans'
import type { Client } from '../../dev/releases/visitor'
import { open, post, signUp, submit, type MailedSite } from '../release-fixture/steps'

export const EMAIL = 'sample-customer@example.com'
const NAME = 'Sample Customer (demo data)'

type Site = { url: string }

/** By invoice, since the stand-in for Polar forgets its subscriptions when the demo stops. */
export async function becomeCustomer(site: MailedSite, staffLink: string) {
  const customer = await signUp(site, EMAIL)
  await submit(customer, '/account/team', { name: NAME })

  const staff = createClient(site)
  await staff.get(staffLink)
  const { dom } = await open(staff, `/admin/customers?${new URLSearchParams({ q: NAME })}`)
  const link = dom.querySelectorAll('main a').find(({ text }) => text.includes(NAME))
  assert.ok(link?.attributes.href, 'The back office does not list the sample customer')
  await submit(staff, link.attributes.href, {
    change: 'record',
    product: 'fortress',
    price: '4000',
    purchaseOrder: 'SAMPLE',
    renewsOn: new Date(Date.now() + 365 * 86_400_000).toISOString().slice(0, 10),
  })
  return customer
}

/** The days pass faster than a session lasts. */
export async function staySignedIn(customer: Client) {
  if ((await customer.get('/account')).status === 200) return
  await post(customer, '/auth', { email: EMAIL, password: PASSWORD })
}

/** Adds a site to the plan, and connects it as its plugin would. */
export async function connectSite(site: Site, customer: Client, url: string) {
  const path = await post(customer, '/account/sites', { url })
  const { code } = offerOn((await open(customer, path)).dom)
  const { text } = await createClient(site).send('/api/connection', {
    method: 'POST',
    headers: { Authorization: `Bearer ${code}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ action: 'connect', site_url: url }),
  })
  const { secret }: { secret?: string } = JSON.parse(text)
  assert.ok(secret, text)
  return { path, secret }
}

export async function sendScan(site: Site, secret: string, scan: object) {
  const { status, message } = await postScan(site, secret, scan)
  assert.equal(status, 201, message)
}

export async function markExpected(
  customer: Client,
  sitePath: string,
  { title, reason }: { title: string; reason: string },
) {
  const links = (await open(customer, sitePath)).dom.querySelectorAll('a[href*="/findings/"]')
  const path = links.find(({ text }) => text.includes(title))?.attributes.href
  assert.ok(path, `The site’s page has no finding “${title}”`)
  const evidenceVersion = valueIn(await open(customer, path), 'evidenceVersion')
  await post(customer, path, { reason, evidenceVersion })
}
