import { createHmac } from 'node:crypto'
import { createPolar, webhooks, type models } from '@polar-sh/sdk/2027-01'
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest'
import { listenOnLoopback } from '../../../dev/stand-ins/loopback'
import { startPolar } from '../../../dev/stand-ins/polar'
import { PRODUCTS } from '../../../dev/stand-ins/polar/records'
import {
  createWebhooks,
  newEvent,
  signed,
  WEBHOOK_SECRET,
} from '../../../dev/stand-ins/polar/webhooks'

// The billing tests are only as true as the stand-in, so it is held to Polar's rules here.

const FORTRESS = PRODUCTS.POLAR_PRODUCT_FORTRESS.id
const ENTERPRISE = PRODUCTS.POLAR_PRODUCT_ENTERPRISE.id
const TRIAL = { trial_interval: 'day', trial_interval_count: 30 } as const

let polar: Awaited<ReturnType<typeof startPolar>>
let sdk: ReturnType<typeof createPolar>

beforeEach(async () => {
  // There is no site: events are held, and never sent.
  polar = await startPolar('')
  polar.webhooks.held = true
  sdk = createPolar({ accessToken: polar.settings.POLAR_ACCESS_TOKEN, baseUrl: polar.url })
})

afterEach(() => polar.close())

const priced = (tax_behavior?: models.TaxBehaviorOption) => ({
  prices: { [FORTRESS]: [{ amount_type: 'fixed' as const, price_amount: 1200_00, tax_behavior }] },
})

async function open(changes: Partial<models.CheckoutCreate> = {}) {
  const request = { products: [FORTRESS], customer_email: 'pat@example.com', ...priced() }
  await sdk.checkouts.create({ ...request, ...changes })
  return polar.checkouts.at(-1)
}

const sell = (email = 'pat@example.com') => polar.sellInDashboard({ email, productId: FORTRESS })

const takeEvents = () => polar.webhooks.events.splice(0).map(({ type }) => type)

const refusal = (statusCode: number) => ({ statusCode })

async function visit(url: string, choice?: string) {
  const post = choice ? { method: 'POST', body: new URLSearchParams({ choice }) } : {}
  return (await fetch(url, { ...post, redirect: 'manual' })).text()
}

test('subscriptions are found by id, by customer and by any metadata', async () => {
  const first = polar.succeed(await open({ metadata: { lead_id: 'a', plan: 'x' } }))
  const second = polar.succeed(await open({ metadata: { lead_id: 'b', plan: 'x' } }))
  const sold = sell('sam@example.com')
  const ids = async (query) => (await sdk.subscriptions.list(query)).items.map(({ id }) => id)

  expect(await ids({ customer_id: first.customer_id })).toEqual([first.id, second.id])
  expect(await ids({ metadata: { plan: 'x', lead_id: 'b' } })).toEqual([second.id])
  expect(await ids({ metadata: { lead_id: ['a', 'b'] } })).toEqual([first.id, second.id])
  const { checkout_id, metadata, amount } = await sdk.subscriptions.get(sold.id)
  expect([checkout_id, metadata, amount]).toEqual([null, {}, 4000_00])
  await expect(sdk.subscriptions.get('unknown')).rejects.toMatchObject(refusal(404))
})

test("a customer's email changes only with the scope, and not to another's", async () => {
  const { id, customer_id } = sell()
  sell('sam@example.com')
  const changeTo = (email: string) => sdk.customers.update(customer_id, { email })
  await expect(changeTo('new@example.com')).rejects.toMatchObject(refusal(403))
  polar.options.scopes.add('customers:write')
  await expect(changeTo('Sam@example.com')).rejects.toMatchObject(refusal(422))
  await changeTo('new@example.com')
  expect((await sdk.subscriptions.get(id)).customer.email).toBe('new@example.com')
})

test('every endpoint needs a scope', async () => {
  polar.options.scopes.clear()
  const calls = [
    () => open(),
    () => sdk.checkouts.get('any'),
    () => sdk.products.get(FORTRESS),
    () => sdk.subscriptions.list(),
    () => sdk.subscriptions.get('any'),
    () => sdk.subscriptions.revoke('any'),
    () => sdk.orders.list(),
    () => sdk.refunds.list(),
    () => sdk.refunds.create({ order_id: 'any', amount: 1, reason: 'other' }),
    () => sdk.customerSessions.create({ customer_id: 'any' }),
  ]
  for (const call of calls) await expect(call()).rejects.toMatchObject(refusal(403))
})

test('a trial is repeated unless the organization prevents it', async () => {
  polar.succeed(await open(TRIAL))
  expect(polar.succeed(await open(TRIAL)).status).toBe('trialing')
  polar.options.preventTrialAbuse = true
  expect(polar.succeed(await open(TRIAL))).toMatchObject({ status: 'active', trial_end: null })
  polar.succeed(await open({ ...TRIAL, customer_email: 'sam@example.com' }))
  expect(polar.orders.map((order) => order.total_amount)).toEqual([0, 0, 1200_00, 0])
})

test.each([
  [undefined, undefined, 1200_00, 1200_00],
  ['IN', 'exclusive', 1200_00, 1200_00],
  ['DE', undefined, 1000_00, 1200_00],
  ['DE', 'exclusive', 1200_00, 1440_00],
] as const)(
  'in %s, with tax %s, %i is earned of %i',
  async (country, tax, net_amount, total_amount) => {
    polar.life.renew(polar.succeed(await open(priced(tax)), { country }))
    expect(polar.orders).toMatchObject(Array(2).fill({ net_amount, total_amount }))
  },
)

test("a changed product has the dashboard's price, and a draft is refused", async () => {
  expect((await open({ prices: null })).amount).toBe(1_00)
  const checkout = await open()
  polar.products.POLAR_PRODUCT_ENTERPRISE.prices[0].price_amount = 5_00
  polar.changeProduct(checkout, ENTERPRISE)
  expect(polar.succeed(checkout)).toMatchObject({ product_id: ENTERPRISE, amount: 5_00 })
  expect(() => polar.changeProduct(checkout, FORTRESS)).toThrow('not open')

  polar.products.POLAR_PRODUCT_FORTRESS.visibility = 'draft'
  await expect(open()).rejects.toMatchObject(refusal(422))
  expect(PRODUCTS.POLAR_PRODUCT_FORTRESS.visibility).toBe('private')
})

test('a paused or ended subscription does not block another', async () => {
  const checkout = await open()
  expect([polar.isSubscribed(checkout), polar.customers]).toEqual([false, []])
  const subscription = sell()
  takeEvents()
  polar.life.pause(subscription)
  expect(takeEvents()).toEqual(['subscription.updated', 'subscription.paused'])
  expect(polar.isSubscribed(checkout)).toBe(false)
  polar.life.resume(subscription)
  expect(takeEvents()).toEqual(['subscription.updated', 'subscription.resumed', 'order.paid'])
  expect(polar.isSubscribed(checkout)).toBe(true)
  for (const status of ['canceled', 'unpaid', 'incomplete_expired'] as const) {
    subscription.status = status
    expect(polar.isSubscribed(checkout), status).toBe(false)
  }
})

test('the portal lists each subscription, and switches only to a public product', async () => {
  const [first, second] = [sell(), sell()]
  const portal = `${polar.url}/portal/${first.customer_id}`
  const switchFirst = () => visit(`${portal}?subscription=${first.id}`, ENTERPRISE)
  expect(await switchFirst()).not.toContain('Enterprise')

  polar.products.POLAR_PRODUCT_ENTERPRISE.visibility = 'public'
  const page = await visit(portal)
  expect(page.match(/Switch to Enterprise care/g)).toHaveLength(2)
  expect(page).toContain(`action="?subscription=${first.id}"`)
  takeEvents()
  await switchFirst()
  expect([first.amount, second.amount]).toEqual([297_00, 4000_00])
  expect(takeEvents()).toEqual(['subscription.updated'])
})

test('a checkout and a link to the portal expire', async () => {
  const past = '2000-01-01T00:00:00Z'
  const checkout = Object.assign(await open(), { expires_at: past })
  expect(await visit(checkout.url, 'pay')).toContain('has expired')
  const { customer_id } = sell()
  const { customer_portal_url } = await sdk.customerSessions.create({ customer_id })
  expect(await visit(customer_portal_url)).toContain('It is active')
  polar.portalExpiry.set(customer_id, past)
  expect(await visit(customer_portal_url)).toContain('has expired')
})

test("events are signed with the secret's own bytes, which the SDK accepts", async () => {
  const event = newEvent('subscription.paused', {})
  const headers = signed(event)
  const content = `${event.id}.${headers['webhook-timestamp']}.${event.body}`
  const signature = createHmac('sha256', WEBHOOK_SECRET).update(content).digest('base64')
  expect(headers['webhook-signature']).toBe(`v1,${signature}`)
  const { type } = await webhooks.validateEvent(event.body, headers, WEBHOOK_SECRET)
  expect(type).toBe('subscription.paused')
})

test('a removed version and a missing record both answer 404, and a deprecated one has a Sunset', async () => {
  async function ask(version: string) {
    const Authorization = `Bearer ${polar.settings.POLAR_ACCESS_TOKEN}`
    const headers = { Authorization, 'Polar-Version': version }
    const response = await fetch(`${polar.url}/v1/checkouts/unknown`, { headers })
    return [response.status, await response.json(), response.headers.has('Sunset')]
  }
  const missing = expect.objectContaining({ error: 'ResourceNotFound' })
  expect(await ask('2027-01')).toEqual([404, missing, false])
  expect(await ask('2026-10')).toEqual([404, missing, true])
  expect(await ask('2026-04')).toEqual([404, { detail: 'Not Found' }, false])
})

test('a refund ends nothing and cannot pass the order, and a dispute ends it and bars a refund', async () => {
  const [kept, disputed] = [sell(), sell('sam@example.com')]
  const refund = (subscription, amount) =>
    sdk.refunds.create({ order_id: polar.ordersOf(subscription)[0].id, amount, reason: 'other' })
  await refund(kept, 3000_00)
  await expect(refund(kept, 3000_00)).rejects.toMatchObject(refusal(422))
  await refund(kept, 1000_00)
  await expect(refund(kept, 1)).rejects.toThrow('RefundedAlready')
  polar.life.dispute(disputed)
  await expect(refund(disputed, 1)).rejects.toThrow('RefundDisputedPayment')
  expect([kept.status, disputed.status]).toEqual(['active', 'canceled'])
})

test('a trial that moves to a product with no trial is billed at once', async () => {
  const subscription = polar.succeed(await open({ ...TRIAL, products: [ENTERPRISE] }))
  polar.life.switchProduct(subscription, FORTRESS)
  expect(subscription.status).toBe('active')
  expect(polar.orders.map((order) => order.total_amount)).toEqual([0, 4000_00])
})

test('ten events that use up their ten attempts disable the endpoint', async () => {
  const attempts: string[] = []
  const endpoint = await listenOnLoopback((request, response) => {
    attempts.push(String(request.headers['webhook-id']))
    response.writeHead(308, { Location: '/elsewhere' }).end()
  })
  onTestFinished(endpoint.close)
  const events = createWebhooks(endpoint.url)
  for (let count = 0; count < 10; count += 1) events.emit('order.paid', {})
  for (let round = 0; round < 12; round += 1) await events.retry()
  expect([attempts.length, new Set(attempts).size, events.isDisabled]).toEqual([100, 10, true])
})
