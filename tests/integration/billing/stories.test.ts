// Seeded stories of one buyer with many tabs. Polar's ledger is the judge of how each ends.
import fc from 'fast-check'
import { afterEach, beforeAll, expect, test, vi } from 'vitest'
import { staffClient } from '../../../dev/harness/admin'
import { BILLING, noticeIn, valueIn, visit } from '../../../dev/harness/billing'
import { prospectFields } from '../../../dev/harness/forms'
import { RELEASED_SCOPES, defaultOptions } from '../../../dev/stand-ins/polar/options'
import { hasEnded } from '../../../dev/stand-ins/polar/records'
import {
  askForInvoice,
  deleteAccount,
  newCustomer,
  orderPlan,
  organizationOf,
  recordInvoiced,
  startPaying,
} from '../../support/customers'
import { useSite } from '../../support/use-site'

const site = useSite()
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

afterEach(() => void Object.assign(site.polar.options, defaultOptions()))

const pick = (list, choice) => list[choice % list.length]

const checkoutsOf = ({ buyer }) =>
  site.polar.checkouts.filter((one) => one.metadata.user_id === buyer.id)

const subscriptionsOf = ({ buyer }) =>
  site.polar.subscriptions.filter((one) => one.metadata.user_id === buyer.id)

const inPortal = (what) => (story, choice) => {
  const subscription = pick(
    subscriptionsOf(story).filter((one) => !hasEnded(one)),
    choice,
  )
  if (subscription) site.polar.life[what](subscription)
}

async function enterpriseTab({ buyer, orders }, choice) {
  const fields = prospectFields({
    email: buyer.email,
    siteUrl: `site-${choice % 3}.example`,
    includeAccessibility: orders.length % 2 ? 'on' : '',
  })
  const shown = valueIn(await buyer.client.submit('/enterprise?stage=contact', fields), 'shown')
  if (!shown) return
  orders.push(shown.split(':')[0])
  await buyer.client.post(BILLING, { shown })
}

/** What needs the account. */
const signedIn = {
  enterpriseTab,
  async planTab({ buyer, orders }, choice) {
    const plan = pick(['guardian', 'sentinel', 'fortress'], choice)
    orders.push(await orderPlan(site, buyer, { contactName: `Tab ${orders.length}` }, plan))
    await startPaying(site, buyer, orders.at(-1))
  },
  async withdraw(story, choice) {
    const order = pick(story.orders, choice)
    if (!order) return
    const page = await story.buyer.client.submit('/account/withdraw', { order })
    if (!noticeIn(page).startsWith('Withdrawn')) return
    // A corrected order has taken over its checkouts, so Polar's metadata does not say whose they are.
    const rows = await site.sql('SELECT id FROM checkouts WHERE lead_id = ?', order)
    for (const { id } of rows) story.abandoned.add(id)
  },
  askForInvoice: ({ buyer, orders }, choice) =>
    orders.length > 0 && askForInvoice(buyer, pick(orders, choice)),
  async recordInvoice(story) {
    if (!(await organizationOf(site, story.buyer))) return
    const page = await recordInvoiced(site, staff, story.buyer)
    story.isInvoiced ||= noticeIn(page).includes('Subscription recorded')
  },
  async endInvoice(story) {
    if (!story.isInvoiced) return
    const path = `/admin/customers/${await organizationOf(site, story.buyer)}/change`
    await staff.post(path, { change: 'end' })
    story.isInvoiced = false
  },
  async deleteAccount(story) {
    // What the site gave them can be noted only while the account exists.
    await deliverLate(story)
    await noteShown(story)
    if (!noticeIn(await deleteAccount(story.buyer)).includes('Account deleted')) return
    story.isDeleted = true
    for (const { id, status } of checkoutsOf(story)) if (status === 'open') story.abandoned.add(id)
  },
}

/** What happens at Polar, with or without an account. */
const atPolar = {
  async pay(story, choice) {
    const checkout = pick(
      checkoutsOf(story).filter(({ status }) => status === 'open'),
      choice,
    )
    if (!checkout) return
    const isSecond = subscriptionsOf(story).some(
      (one) => !hasEnded(one) || (one.trial_end && checkout.trial_interval),
    )
    if (isSecond || story.isInvoiced || story.abandoned.has(checkout.id))
      story.wanted.delete(checkout.id)
    else story.wanted.add(checkout.id)
    const body = new URLSearchParams({ choice: choice % 7 ? 'pay' : 'decline' })
    const answer = await fetch(checkout.url, { method: 'POST', body, redirect: 'manual' })
    await answer.arrayBuffer()
    const back = answer.headers.get('Location')
    if (back && choice % 2) await visit(story.buyer.client, back)
  },
  cancel: inPortal('cancel'),
  uncancel: inPortal('uncancel'),
  revoke: inPortal('revoke'),
  pause: inPortal('pause'),
  delayEvents: () => (site.polar.webhooks.held = true),
  deliverLate: (story) => deliverLate(story),
}

/** Every event of the story so far, newest first, so that each is late or a repeat. */
async function deliverLate({ firstEvent }) {
  const { webhooks } = site.polar
  webhooks.held = false
  for (const event of webhooks.events.slice(firstEvent).reverse())
    expect(await webhooks.deliver(event)).toBe(202)
}

/** What is wrong with the end of a story, by Polar's ledger and what the buyer and staff did. */
function faultsOf(story) {
  const subscriptions = subscriptionsOf(story)
  const running = subscriptions.filter((one) => !hasEnded(one))
  const keptCents = (one) =>
    site.polar.ordersOf(one).reduce((sum, order) => sum + order.refundable_amount, 0)
  const revokedBySite = (one) =>
    hasEnded(one) && site.polar.calls.includes(`DELETE /v1/subscriptions/${one.id}`)
  // One that ended before it gave any care was no trial.
  const trials = subscriptions.filter(
    (one) => one.trial_end && (!hasEnded(one) || story.shown.has(one.id)),
  )
  const isNobodys = (one) =>
    story.abandoned.has(one.checkout_id) || !story.shown.has(one.id)
      ? !hasEnded(one) || keptCents(one) > 0
      : story.isDeleted && !hasEnded(one) && !one.cancel_at_period_end
  const refunded = site.polar.refunds.map(({ order_id }) => order_id)
  const faults = {
    'two subscriptions': running.length + Number(story.isInvoiced) > 1,
    'two trials': trials.length > 1,
    'a charge that is nobody’s': subscriptions.some(isNobodys),
    'a second refund': new Set(refunded).size < refunded.length,
    // Refunding everything would pass the other checks.
    'a wanted sale that is reversed': subscriptions.some(
      (one) => story.wanted.has(one.checkout_id) && !story.isDeleted && revokedBySite(one),
    ),
  }
  return Object.keys(faults).filter((fault) => faults[fault])
}

/** Notes the subscriptions that the site has given the buyer's organization. */
async function noteShown(story) {
  const rows = await site.sql(
    'SELECT s.id FROM subscriptions s JOIN users u USING (organization_id) WHERE u.id = ?',
    story.buyer.id,
  )
  for (const { id } of rows) story.shown.add(id)
}

/** Plays the steps, and returns the faults once the site has had its time to act. */
async function play(steps, allowsMany = false) {
  site.polar.options.allowMultipleSubscriptions = allowsMany
  const story = {
    buyer: await newCustomer(site),
    firstEvent: site.polar.webhooks.events.length,
    orders: [],
    ...{ abandoned: new Set(), wanted: new Set(), shown: new Set() },
    ...{ isInvoiced: false, isDeleted: false },
  }
  for (const [name, choice = 1] of steps) {
    await (atPolar[name] ?? (story.isDeleted ? null : signedIn[name]))?.(story, choice)
    await site.polar.webhooks.sent()
    await noteShown(story)
  }
  await deliverLate(story)
  await noteShown(story)
  const working = "SELECT id FROM checkouts WHERE status = 'reversing' AND reversal_problem IS NULL"
  await vi.waitUntil(async () => (await site.sql(working)).length === 0, 20_000)
  await site.polar.webhooks.sent()
  return faultsOf(story)
}

const weights = {
  pay: 8,
  planTab: 2,
  enterpriseTab: 2,
  withdraw: 2,
  askForInvoice: 1,
  recordInvoice: 2,
  endInvoice: 1,
  deleteAccount: 2,
  cancel: 1,
  uncancel: 1,
  revoke: 3,
  pause: 1,
  delayEvents: 2,
  deliverLate: 1,
}

const stepOf = (names) => fc.tuple(fc.constantFrom(...names), fc.nat(20))

const anyStep = stepOf(Object.entries(weights).flatMap(([name, times]) => Array(times).fill(name)))

const tabs = fc.array(stepOf(['planTab', 'enterpriseTab', 'enterpriseTab']), {
  minLength: 2,
  maxLength: 3,
})

test('no story ends with two subscriptions, two trials or a charge that is nobody’s', async () => {
  const rest = fc.array(anyStep, { minLength: 4, maxLength: 8 })
  const story = fc.asyncProperty(tabs, rest, fc.boolean(), async (opened, steps, allowsMany) => {
    expect(await play([...opened, ...steps, ['pay']], allowsMany)).toEqual([])
  })
  const numRuns = Number(process.env.BILLING_STORIES ?? 30)
  await fc.assert(story, { seed: 1500, numRuns, endOnFailure: true, unbiased: true })

  const reasons = await site.sql('SELECT DISTINCT reversal_reason AS reason FROM checkouts')
  expect(reasons.map(({ reason }) => reason)).toEqual(
    expect.arrayContaining(['withdrawn', 'no_account', 'second_subscription', 'second_trial']),
  )
}, 600_000)

test.each([
  ['two subscriptions', ['planTab', 'recordInvoice', 'pay']],
  ['two trials', ['enterpriseTab', 'enterpriseTab', 'delayEvents', 'pay', 'revoke', 'pay']],
  ['a charge that is nobody’s', ['planTab', 'deleteAccount', 'pay']],
])('the judge finds %s when the site may not revoke or refund', async (fault, names) => {
  site.polar.options.scopes = new Set(RELEASED_SCOPES)
  expect(await play(names.map((name) => [name, 2]))).toContain(fault)
})
