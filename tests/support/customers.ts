// What customers do, through the site's own forms.
import { expect } from 'vitest'
import { clientFor, createUser } from '../../dev/harness/accounts'
import {
  confirmReview,
  detailsFields,
  reachReview,
  valueIn,
  visit,
} from '../../dev/harness/billing'
import { auditFields } from '../../dev/harness/forms'
import { offerOn, postScan, scanWith } from '../../dev/harness/scans'

export async function newCustomer(site, options = {}) {
  const user = await createUser(site, options)
  return { ...user, client: await clientFor(site, user) }
}

export const mainText = (page) => page.dom.querySelector('main').text

export const accountText = async ({ client }) => mainText(await client.get('/account'))

export const downloadOf = async ({ client }) =>
  JSON.parse((await client.get('/account/download')).text)

export const deleteAccount = ({ client, password }) =>
  client.submit('/account/delete', { password, understood: 'on' })

const lastLeadId = async (site) =>
  (await site.sql('SELECT id FROM leads ORDER BY rowid DESC LIMIT 1'))[0].id

/** Orders a plan in the wizard, and returns the lead's id. */
export async function orderPlan(site, { client, email }, details = {}, plan = 'guardian') {
  await confirmReview(client, await reachReview(client, plan, detailsFields({ email, ...details })))
  return lastLeadId(site)
}

/** Presses Complete Purchase. Returns the answer, and Polar's checkout if it led to one. */
export async function startPaying(site, { client }, leadId) {
  const path = `/account/pay/${leadId}`
  const [{ amount_cents }] = await site.sql(
    'SELECT amount_cents FROM plan_requests WHERE id = ?',
    leadId,
  )
  const answer = await client.post(path, { shown: `${leadId}:${amount_cents}` })
  return { answer, checkout: site.polar.checkouts.find(({ url }) => url === answer.location) }
}

export async function buyPlan(site, buyer, details = {}, plan = 'guardian') {
  const leadId = await orderPlan(site, buyer, details, plan)
  const { checkout } = await startPaying(site, buyer, leadId)
  const subscription = site.polar.succeed(checkout)
  await site.polar.webhooks.sent()
  return { leadId, checkout, subscription }
}

/** Something befalls a subscription at Polar, and the site hears of it. */
export async function befall(site, what, ...args) {
  site.polar.life[what](...args)
  await site.polar.webhooks.sent()
}

export async function askForInvoice({ client }, leadId, changes = {}) {
  const path = `/account/invoice/${leadId}`
  const shown = valueIn(await client.get(path), 'shown')
  return client.submit(path, { purchaseOrder: 'PO-7', billTo: 'County Library', shown, ...changes })
}

/** Staff record a subscription by invoice for the buyer's organization. */
export async function recordInvoiced(site, staff, buyer) {
  const renewsOn = `${new Date().getFullYear() + 1}-12-31`
  const terms = { change: 'record', product: 'guardian', price: '1500', renewsOn }
  return staff.submit(`/admin/customers/${await organizationOf(site, buyer)}`, terms)
}

/** Requests an audit of a host and sends its scan. */
export async function auditSite(site, client, email, host, fields = {}) {
  const page = await client.submit('/audit', auditFields({ email, website_url: host, ...fields }))
  const { code } = offerOn(page.dom)
  const { report_url: link } = await postScan(site, code, {
    ...scanWith(),
    site_url: `https://${host}`,
  })
  const leadId = await lastLeadId(site)
  const [{ id }] = await site.sql('SELECT id FROM reports WHERE lead_id = ?', leadId)
  return { leadId, code, link, path: `/account/reports/${id}` }
}

export async function acceptInvitation({ client }) {
  const page = await visit(client, '/account/join')
  return client.submit('/account/join', { invitation: valueIn(page, 'invitation') })
}

export async function addMember(site, owner, options = {}) {
  const member = await newCustomer(site, options)
  await owner.client.post('/account/team', { email: member.email })
  expect(mainText(await acceptInvitation(member))).toContain('You are in the team')
  return member
}

export const changeTeam = ({ client }, change, { id }) =>
  client.submit('/account/team/change', { [change]: id })

export const organizationOf = async (site, { id }) =>
  (await site.sql('SELECT organization_id FROM users WHERE id = ?', id))[0].organization_id

export const ownerMailKinds = async (site, leadId) =>
  (
    await site.sql(
      "SELECT kind FROM outbox WHERE lead_id = ? AND kind LIKE 'owner-subscription-%' ORDER BY rowid",
      leadId,
    )
  ).map(({ kind }) => kind.replace('owner-subscription-', ''))
