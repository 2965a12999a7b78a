import assert from 'node:assert/strict'
import { valueIn } from '../../dev/harness/billing'
import type { Site } from '../../dev/harness/site'
import type { Client } from '../../dev/releases/visitor'
import { orderPlan } from './purchases'
import { mailedPath, open, post, signUp, submit } from './steps'

async function askForInvoice(site: Site, email: string) {
  const client = await signUp(site, email)
  await orderPlan(client, 'guardian', email)
  const pay = (await open(client, '/account')).dom.querySelector('a[href^="/account/pay/"]')
  const path = pay?.getAttribute('href')?.replace('/pay/', '/invoice/') ?? ''
  const shown = valueIn(await open(client, path), 'shown')
  await post(client, path, { purchaseOrder: 'PO-1042', billTo: 'County Library\n1 Main St', shown })
  return client
}

/** A subscription by invoice with a second member and an open invitation, and an invoice request. */
export async function addOrganizations(site: Site, staff: Client) {
  const [email, colleague] = ['invoiced@example.com', 'colleague@example.com']
  const owner = await askForInvoice(site, email)
  const { dom } = await open(staff, `/admin/customers?${new URLSearchParams({ q: email })}`)
  const customer = dom.querySelector('main a[href^="/admin/customers/"]')?.getAttribute('href')
  assert.ok(customer)
  const renewsOn = `${new Date().getUTCFullYear() + 1}-12-31`
  await post(staff, customer, { change: 'record', product: 'guardian', price: '1500', renewsOn })

  for (const invitee of [colleague, 'invited@example.com']) {
    await post(owner, '/account/team', { email: invitee })
  }
  const member = await signUp(site, colleague)
  const invitation = await open(member, await mailedPath(site, colleague, '/account/join'))
  await submit(member, '/account/join', { invitation: valueIn(invitation, 'invitation') })

  await askForInvoice(site, 'awaiting-invoice@example.com')
}
