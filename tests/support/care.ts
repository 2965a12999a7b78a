// What a connected plugin does, without a WordPress.
import { createClient } from '../../dev/harness/client'
import { prospectFields } from '../../dev/harness/forms'
import { outboxDrained } from '../../dev/harness/mail'
import { offerOn, postScan, scanWith } from '../../dev/harness/scans'
import { buyPlan, newCustomer, organizationOf } from './customers'

/** A signed-in owner whose organization has a running plan. */
export async function planCustomer(site, plan = 'fortress') {
  const owner = await newCustomer(site)
  const purchase = await buyPlan(site, owner, {}, plan)
  return { ...owner, ...purchase, organizationId: await organizationOf(site, owner) }
}

/** Adds a site to the customer's plan, and returns its id and pairing code. */
export async function addSite(_site, { client }, url) {
  const { status, location } = await client.post('/account/sites', { url })
  const id = /^\/account\/sites\/(.+)/.exec(location ?? '')?.[1]
  if (!id) throw new Error(`${url} was not added: ${status} ${location ?? ''}`)
  return { id, code: offerOn((await client.get(location)).dom).code }
}

/** Asks for a free trial, and returns its pairing code. */
export async function startTrial(site, changes = {}) {
  const fields = prospectFields(changes)
  const page = await createClient(site).submit('/free-trial?stage=contact', fields)
  return { email: fields.email, ...offerOn(page.dom) }
}

export async function callConnection(site, credential, action, url) {
  const response = await createClient(site).send('/api/connection', {
    method: 'POST',
    headers: { Authorization: `Bearer ${credential}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ action, site_url: url }),
  })
  return { status: response.status, ...JSON.parse(response.text) }
}

/** The sample scan as WP-Cron would have taken it: with the markup rules, and no browser. */
export function scheduledScan(url, edit = (_signals) => {}, at = new Date()) {
  const scan = scanWith((signals) => {
    signals.accessibility.pages = signals.accessibility.pages.map(
      ({ kind, path, markup, violations }) => ({
        ...{ kind, path, engine: 'static', browser_problem: 'scheduled', undecided: [] },
        violations: violations.filter(({ rule }) => markup.failed.includes(rule)),
        passed: markup.passed,
      }),
    )
    edit(signals)
  })
  return { ...scan, site_url: url, scanned_at: at.toISOString(), scheduled: true }
}

/** Connects with a pairing code. `scan` sends a scheduled scan, and `scanByHand` a browser's. */
export async function connectPlugin(site, code, url) {
  const answer = await callConnection(site, code, 'connect', url)
  const { secret } = answer
  return {
    ...answer,
    url,
    call: (action, from = url) => callConnection(site, secret, action, from),
    scan: (edit?, at?) => postScan(site, secret, scheduledScan(url, edit, at)),
    scanByHand: (edit?, at = new Date()) =>
      postScan(site, secret, { ...scanWith(edit), site_url: url, scanned_at: at.toISOString() }),
  }
}

/** A site on the customer's plan, with its plugin connected. */
export async function connectedSite(site, customer, host) {
  const url = `https://${host}/`
  const { id, code } = await addSite(site, customer, url)
  return { id, code, ...(await connectPlugin(site, code, url)) }
}

/** The alerts that someone has been sent, once all are out. */
export async function alertsTo(site, email) {
  await outboxDrained(site)
  return site.sql(
    "SELECT kind, subject FROM outbox WHERE recipient = ? AND kind LIKE '%care-%' ORDER BY rowid",
    email,
  )
}

/** An edit to a scan, by which it finds these backdoors and no others. */
export const withBackdoors =
  (...items) =>
  (signals) =>
    void (signals.suspect_files.backdoors = { count: items.length, items })
