import fc from 'fast-check'
import { beforeEach, expect, test } from 'vitest'
import { tablesHolding } from '../../../dev/harness/admin'
import { atCheckout, billingOf } from '../../../dev/harness/billing'
import { newEvent, signed } from '../../../dev/stand-ins/polar/webhooks'
import { useSite } from '../../support/use-site'

const site = useSite()

beforeEach(() => {
  site.polar.webhooks.held = true
  takeEvents()
})

const takeEvents = () => site.polar.webhooks.events.splice(0)

async function deliverAll(events) {
  expect(events).not.toEqual([])
  for (const event of events) expect(await site.polar.webhooks.deliver(event)).toBe(202)
}

const asStored = (time) => new Date(time).toISOString().replace('Z', '+00:00')

/** What the site should have stored, according to the stand-in's records. */
function expectedBilling(subscription) {
  const paid = site.polar.orders.find(
    (order) => order.subscription_id === subscription.id && order.total_amount > 0,
  )
  return {
    checkout: 'succeeded',
    lead_status: subscription.status,
    status: subscription.status,
    cancel_at_period_end: Number(subscription.cancel_at_period_end),
    current_period_end: asStored(subscription.current_period_end),
    first_paid_at: paid ? asStored(paid.created_at) : null,
    welcomes: 1,
  }
}

async function reconcile() {
  await site.stop()
  await site.start()
}

test('shuffled and repeated events always end in the right state', async () => {
  const life = fc.array(fc.constantFrom('renew', 'failPayment', 'cancel', 'uncancel'), {
    maxLength: 4,
  })
  const property = fc.asyncProperty(life, fc.boolean(), fc.gen(), async (steps, ends, generate) => {
    const { user, checkout } = await atCheckout(site)
    for (const status of ['confirmed', 'open', 'confirmed']) site.polar.setStatus(checkout, status)
    const subscription = site.polar.succeed(checkout)
    for (const step of ends ? [...steps, 'revoke'] : steps) site.polar.life[step](subscription)

    const events = takeEvents()
    const all = [...events, ...generate(fc.subarray, events)]
    await deliverAll(generate(fc.shuffledSubarray, all, { minLength: all.length }))
    expect(await billingOf(site, user)).toEqual(expectedBilling(subscription))
  })
  await fc.assert(property, { seed: 297, numRuns: 20, endOnFailure: true })
})

test('`confirmed` and a $0 order are not payment, and the first real charge is', async () => {
  const { user, checkout } = await atCheckout(site)
  site.polar.setStatus(checkout, 'confirmed')
  await deliverAll(takeEvents())
  expect(await billingOf(site, user)).toMatchObject({
    lead_status: 'checkout_initiated',
    status: null,
    welcomes: 0,
  })

  const subscription = site.polar.succeed(checkout)
  await deliverAll(takeEvents())
  expect(await billingOf(site, user)).toMatchObject({ status: 'trialing', first_paid_at: null })

  site.polar.life.renew(subscription)
  await deliverAll(takeEvents())
  expect(await billingOf(site, user)).toMatchObject({
    lead_status: 'active',
    first_paid_at: expect.any(String),
  })
})

test('the owner hears once that a subscription started, and once that it ended', async () => {
  const { checkout } = await atCheckout(site)
  site.polar.life.revoke(site.polar.succeed(checkout))
  const events = takeEvents()
  await deliverAll([...events, ...events])
  const mail = await site.sql(
    "SELECT kind FROM outbox WHERE lead_id = ? AND kind LIKE 'owner-subscription%' ORDER BY kind",
    checkout.metadata.lead_id,
  )
  expect(mail).toEqual([
    { kind: 'owner-subscription-ended' },
    { kind: 'owner-subscription-started' },
  ])
})

test('a bad signature gets 403 and changes nothing', async () => {
  const { user, checkout } = await atCheckout(site)
  const before = await billingOf(site, user)
  const event = newEvent('checkout.updated', { ...checkout, status: 'succeeded' })
  const forgeries = [
    {},
    signed(event, Date.now(), Buffer.from('another key')),
    signed(event, Date.now() - 600_000),
    signed({ ...event, body: '{}' }),
    { ...signed(event), 'webhook-signature': 'v1,%%%' },
  ]
  for (const headers of forgeries) {
    expect(await site.polar.webhooks.deliver(event, headers)).toBe(403)
  }
  expect(await billingOf(site, user)).toEqual(before)
  await deliverAll([event])
  expect(await billingOf(site, user)).toMatchObject({ checkout: 'succeeded' })
})

test('a signed event that we cannot use is acknowledged', async () => {
  await deliverAll([
    newEvent('something.new', {}),
    newEvent('customer.created', { id: 'x' }),
    newEvent('subscription.updated', {}),
    { ...newEvent('order.paid', {}), body: 'not JSON' },
  ])
  await expect.poll(() => site.logs.join()).toContain('A Polar event could not be read')
})

test('reconciliation repairs missed events, and brings back nobody who was erased', async () => {
  const erased = await atCheckout(site)
  const gone = site.polar.succeed(erased.checkout)
  const early = takeEvents()
  site.polar.life.cancel(gone)
  await deliverAll([...early, ...takeEvents()])
  const { user, client, checkout } = erased
  const traces = [user.email, user.id, checkout.metadata.organization_id, checkout.id, gone.id]
  for (const trace of traces) expect(await tablesHolding(site, trace), trace).not.toEqual([])
  await client.post('/account/delete', { password: user.password, understood: 'on' })
  site.polar.life.revoke(gone)
  await deliverAll([...takeEvents(), ...early])

  const [abandoned, missed] = [await atCheckout(site), await atCheckout(site)]
  site.polar.setStatus(abandoned.checkout, 'expired')
  const subscription = site.polar.succeed(missed.checkout)
  site.polar.life.renew(subscription)
  site.polar.life.cancel(subscription)
  await reconcile()

  await expect.poll(() => billingOf(site, missed.user)).toEqual(expectedBilling(subscription))
  expect(await billingOf(site, abandoned.user)).toMatchObject({ checkout: 'expired' })
  for (const trace of traces) expect(await tablesHolding(site, trace), trace).toEqual([])
})
