import { beforeAll, describe, expect, test } from 'vitest'
import { formatDate } from '~/platform/time'
import { staffClient } from '../../../dev/harness/admin'
import {
  atCheckout,
  BILLING,
  confirmReview,
  detailsFields,
  headingIn,
  noticeIn,
  reachReview,
  valueIn,
  visit,
} from '../../../dev/harness/billing'
import { prospectFields } from '../../../dev/harness/forms'
import { mailTo, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { successUrl } from '../../../dev/stand-ins/polar/pages'
import { PRODUCTS } from '../../../dev/stand-ins/polar/records'
import {
  accountText,
  befall,
  buyPlan,
  mainText,
  newCustomer,
  orderPlan,
  organizationOf,
  ownerMailKinds,
  startPaying,
} from '../../support/customers'
import { useSite } from '../../support/use-site'

const site = useSite()
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

async function inTrial() {
  const buyer = await atCheckout(site)
  const subscription = site.polar.succeed(buyer.checkout)
  await site.polar.webhooks.sent()
  return { ...buyer, subscription }
}

test('the account, order, result and back-office pages agree in every state', async () => {
  const { user, client, checkout, comeBack } = await atCheckout(site)
  const organization = await organizationOf(site, user)
  let subscription
  const states = [
    [
      'Payment pending',
      () => site.polar.setStatus(checkout, 'confirmed'),
      'Your Payment Is Pending',
    ],
    [
      'Trial',
      () => (subscription = site.polar.succeed(checkout)),
      'Welcome to Enterprise Protection',
    ],
    ['Active', () => site.polar.life.renew(subscription), 'Welcome to Enterprise Protection'],
    ['Pause scheduled', () => site.polar.life.schedulePause(subscription), 'Your account'],
    ['Payment failed', () => site.polar.life.failPayment(subscription), 'Your account'],
    ['Paused', () => site.polar.life.pause(subscription), 'Your account'],
    ['Active', () => site.polar.life.resume(subscription), 'Welcome to Enterprise Protection'],
    ['Canceled', () => site.polar.life.cancel(subscription), 'Your account'],
    ['Ended', () => site.polar.life.revoke(subscription), 'Your account'],
  ]
  for (const [label, happen, result] of states) {
    happen()
    await site.polar.webhooks.sent()
    const badges = async (who, path) =>
      (await who.get(path)).dom.querySelectorAll('main .badge').map(({ text }) => text)
    expect(await badges(client, '/account'), label).toEqual([label, 'Off'])
    expect(await badges(staff, `/admin/customers?q=${user.email}`), label).toContain(label)
    expect((await badges(staff, `/admin/customers/${organization}`))[0], label).toBe(label)
    expect(await badges(staff, `/admin/leads/${checkout.metadata.lead_id}`), label).toContain(label)
    expect(/Complete Purchase|charged/.test(mainText(await client.get(BILLING))), label).toBe(
      label === 'Ended',
    )
    expect(headingIn(await comeBack()), label).toBe(result)
  }
})

test('no second checkout is offered or made during a payment, and none after it', async () => {
  const buyer = await newCustomer(site)
  const [first, second] = [
    await orderPlan(site, buyer),
    await orderPlan(site, buyer, {}, 'fortress'),
  ]
  const { checkout } = await startPaying(site, buyer, first)
  site.polar.webhooks.held = true
  site.polar.setStatus(checkout, 'confirmed')
  site.polar.webhooks.held = false
  expect(noticeIn((await startPaying(site, buyer, second)).answer)).toContain(
    'A payment is pending',
  )
  expect(await accountText(buyer)).not.toMatch(/Not paid yet|Review and Pay/)
  expect(noticeIn(await buyer.client.submit('/account/withdraw', { order: first }))).toContain(
    'Its payment is pending',
  )

  site.polar.succeed(checkout)
  await site.polar.webhooks.sent()
  for (const [id, says] of [
    [first, 'This order is complete'],
    [second, 'A later order has replaced it'],
  ]) {
    const text = mainText(await buyer.client.get(`/account/pay/${id}`))
    expect(text).toContain(says)
    expect(text).not.toMatch(/Complete Purchase|charged today/)
  }
})

test('a subscriber who orders another plan is not told to pay, and can withdraw it', async () => {
  const [buyer, other] = [await newCustomer(site), await newCustomer(site)]
  await buyPlan(site, buyer)
  const order = await orderPlan(site, buyer, {}, 'fortress')
  const { TextBody } = await waitForMail(site, buyer.email, 'change to the Fortress plan')
  expect(TextBody).toContain('There is nothing to pay now')
  expect(await accountText(buyer)).toContain('Fortress planChange requested')
  expect(TextBody + (await accountText(buyer))).not.toMatch(/Pay from|Review and Pay/)

  expect((await other.client.post('/account/withdraw', { order })).status).toBe(404)
  for (const click of [1, 2]) {
    const page = await buyer.client.submit('/account/withdraw', { order })
    expect([noticeIn(page), mainText(page).includes('Fortress')], `${click}`).toEqual([
      expect.stringMatching(/^Withdrawn/),
      false,
    ])
  }
  expect(mainText(await staff.get(`/admin/leads/${order}`))).toContain('Order withdrawn')
  expect(await orderPlan(site, buyer, {}, 'fortress')).not.toBe(order)
})

test('an order is not withdrawn once it is paid, though no event has said so', async () => {
  const buyer = await newCustomer(site)
  const order = await orderPlan(site, buyer)
  const { checkout } = await startPaying(site, buyer, order)
  site.polar.webhooks.held = true
  site.polar.succeed(checkout)
  site.polar.webhooks.held = false
  const page = await buyer.client.submit('/account/withdraw', { order })
  expect(mainText(page)).toMatch(/Not withdrawn.*Guardian planActive/)
})

const billingRows = async ({ client }) =>
  (await client.get('/account')).dom.querySelectorAll('#billing li').map(({ text }) => text)

test('a change of plan is a request of its own, which the change closes', async () => {
  const buyer = await newCustomer(site)
  const { subscription } = await buyPlan(site, buyer, {}, 'sentinel')
  const overtaken = await orderPlan(site, buyer, {}, 'guardian')
  const review = await reachReview(buyer.client, 'fortress', detailsFields({ email: buyer.email }))
  expect(mainText(review)).toContain('confirming asks us to change your plan')
  expect(noticeIn(await confirmReview(buyer.client, review))).toMatch(
    /^Change of plan requestedYou have asked to change to the Fortress plan/,
  )
  await waitForMail(site, OWNER_EMAIL, 'A customer asks to change plan')
  expect(await billingRows(buyer)).toHaveLength(3)

  await befall(site, 'switchProduct', subscription, PRODUCTS.POLAR_PRODUCT_FORTRESS.id)
  expect(await billingRows(buyer)).toEqual([expect.stringMatching(/^Fortress planActive/)])
  expect(mainText(await staff.get(`/admin/leads/${overtaken}`))).toContain('ProgressReplaced')

  const declined = await orderPlan(site, buyer, {}, 'guardian')
  expect(await billingRows(buyer)).toHaveLength(2)
  await staff.post(`/admin/leads/${declined}`, { status: 'lost', shown: 'new' })
  expect(await billingRows(buyer)).toHaveLength(1)
})

describe('an enterprise order that is sent again', () => {
  test.each(['the old tab', 'the new page'])('is corrected, and paid from %s', async (from) => {
    const buyer = await atCheckout(site, { siteUrl: 'wrnog.example' })
    const fields = prospectFields({ email: buyer.user.email, siteUrl: 'right.example' })
    const shown = valueIn(await buyer.client.submit('/enterprise?stage=contact', fields), 'shown')
    const [leadId] = shown.split(':')
    expect(await billingRows(buyer)).toEqual([expect.stringContaining('right.example')])
    expect(mainText(await buyer.client.get(`/account/quote/${leadId}`))).not.toContain('wrnog')
    const inbox = (await staff.get('/admin?status=new')).text
    expect([leadId, buyer.checkout.metadata.lead_id].filter((id) => inbox.includes(id))).toEqual([
      leadId,
    ])
    if (from === 'the new page')
      expect((await buyer.client.post(BILLING, { shown })).location).toBe(buyer.checkout.url)

    site.polar.succeed(buyer.checkout)
    await site.polar.webhooks.sent()
    expect(await billingRows(buyer)).toEqual([expect.stringMatching(/CareTrial/)])
    expect(await ownerMailKinds(site, leadId)).toEqual(['started'])
    const customer = await staff.get(`/admin/customers/${await organizationOf(site, buyer.user)}`)
    expect(headingIn(customer)).toBe('right.example')
  })

  test('for someone else and another site is an order of its own', async () => {
    const buyer = await newCustomer(site)
    for (const fields of [
      { name: 'Ada', siteUrl: 'one.example' },
      { name: 'Bo', siteUrl: 'two.example' },
      { name: 'Ada', siteUrl: 'one.example', includeAccessibility: 'on' },
    ]) {
      await buyer.client.post('/enterprise?stage=contact', prospectFields(fields))
    }
    expect((await billingRows(buyer)).map((text) => /\$\d+ a month: \w+/.exec(text)[0])).toEqual([
      '$697 a month: one',
      '$297 a month: two',
    ])
  })
})

test('a failed renewal is mailed to the owners, and canceling after it reads as canceled', async () => {
  const buyer = await newCustomer(site)
  const { subscription } = await buyPlan(site, buyer)
  await befall(site, 'schedulePause', subscription)
  expect(await accountText(buyer)).toContain(
    `Care pauses on ${formatDate(subscription.current_period_end)}`,
  )
  for (const step of ['failPayment', 'failPayment', 'cancel'])
    await befall(site, step, subscription)
  await outboxDrained(site)
  expect(
    mailTo(site, buyer.email).filter(({ Subject }) => Subject === 'Your payment has failed'),
  ).toMatchObject([{ TextBody: expect.stringContaining('press Manage Billing') }])
  const text = await accountText(buyer)
  expect(text).toContain('Guardian planCanceled')
  expect(text).not.toContain('Update your card')
  expect((await staff.get('/admin/customers?view=past-due')).text).not.toContain(buyer.email)
})

test('a refunded order is no longer paid or won, whatever order the events come in', async () => {
  const buyer = await newCustomer(site)
  const from = site.polar.webhooks.events.length
  const { leadId, subscription } = await buyPlan(site, buyer)
  const isWon = async () => (await staff.get('/admin?status=won')).text.includes(leadId)
  const [order] = site.polar.ordersOf(subscription)
  site.polar.refund(order, 500_00)
  await site.polar.webhooks.sent()
  expect(await isWon()).toBe(true)

  site.polar.refund(order)
  await site.polar.webhooks.sent()
  for (const event of site.polar.webhooks.events.slice(from).reverse())
    await site.polar.webhooks.deliver(event)
  expect(await isWon()).toBe(false)
  expect(mainText(await staff.get(`/admin/leads/${leadId}`))).toContain('ProgressRefunded')
  expect((await staff.get('/admin?status=new')).text).not.toContain(leadId)
  expect((await staff.get('/admin?status=lost')).text).toContain(leadId)
  expect(await ownerMailKinds(site, leadId)).toEqual(['started', 'refunded', 'refunded'])
  expect(await accountText(buyer)).toMatch(/Active.*\$1,500 has been refunded/)

  await befall(site, 'renew', subscription)
  expect(await isWon()).toBe(true)
})

test('an order that was refunded and ended can be placed again', async () => {
  const buyer = await newCustomer(site)
  const { leadId, subscription } = await buyPlan(site, buyer)
  site.polar.refund(site.polar.ordersOf(subscription)[0])
  await site.polar.webhooks.sent()
  await befall(site, 'revoke', subscription)
  expect(await orderPlan(site, buyer)).not.toBe(leadId)
})

test('a declined card stops showing as pending, though no event has said so', async () => {
  const buyer = await newCustomer(site)
  const { checkout } = await startPaying(site, buyer, await orderPlan(site, buyer))
  site.polar.setStatus(checkout, 'confirmed')
  await site.polar.webhooks.sent()
  expect(headingIn(await visit(buyer.client, successUrl(checkout)))).toContain('Pending')
  site.polar.webhooks.held = true
  site.polar.setStatus(checkout, 'open')
  site.polar.webhooks.held = false
  expect(await billingRows(buyer)).toEqual([expect.stringContaining('Not paid yet')])
})

test('an organization can open ten checkouts, so no page asks Polar about more', async () => {
  const buyer = await newCustomer(site)
  const open = async (count) =>
    (await startPaying(site, buyer, await orderPlan(site, buyer, { contactName: `No. ${count}` })))
      .answer
  for (let count = 1; count <= 10; count += 1) expect((await open(count)).status).toBe(303)
  expect(noticeIn(await open(11))).toContain('Too many checkouts are open')
})

describe('one trial each', () => {
  test('a former subscriber finds their new order, and is told that the card is charged today', async () => {
    const { user, client, subscription, shown } = await inTrial()
    await befall(site, 'revoke', subscription)
    expect(noticeIn(await client.submit(BILLING, { shown }))).toContain('Your order has changed')

    expect(mainText(await client.get('/enterprise?stage=contact'))).toContain('has had its trial')
    await client.post('/enterprise?stage=contact', prospectFields({ email: user.email }))
    client.cookies.delete('enterprise')
    const path = (await client.get('/account')).dom.querySelector('#billing a.btn-primary')
      .attributes.href
    const page = await client.get(path)
    expect(mainText(page)).toContain('charged $297 today')
    await client.post(path, { shown: valueIn(page, 'shown') })
    expect(site.polar.succeed(site.polar.checkouts.at(-1))).toMatchObject({
      status: 'active',
      trial_end: null,
    })
  })

  test('a trial that Polar drops at Pay is not announced', async () => {
    const first = await inTrial()
    await befall(site, 'revoke', first.subscription)
    const { user, checkout, comeBack } = await atCheckout(site)
    Object.assign(checkout, { customer_email: first.user.email })
    site.polar.options.preventTrialAbuse = true
    site.polar.succeed(checkout)
    site.polar.options.preventTrialAbuse = false
    expect(mainText(await comeBack())).toContain('Your subscription has started')
    expect((await waitForMail(site, user.email, 'Welcome')).TextBody).not.toMatch(
      /trial|first charge/i,
    )
  })
})

test('tax is added to the price, wherever the buyer is', async () => {
  const buyer = await newCustomer(site)
  const { checkout } = await startPaying(site, buyer, await orderPlan(site, buyer))
  site.polar.succeed(checkout, { country: 'DE' })
  expect(site.polar.orders.at(-1)).toMatchObject({ net_amount: 1500_00, total_amount: 1800_00 })
})

describe('the owner', () => {
  test('is told once of a failed payment and of a change of plan', async () => {
    const buyer = await newCustomer(site)
    const from = site.polar.webhooks.events.length
    const { leadId, subscription } = await buyPlan(site, buyer, {}, 'fortress')
    await befall(site, 'failPayment', subscription)
    await befall(site, 'failPayment', subscription)
    await befall(site, 'renew', subscription)
    await befall(site, 'switchProduct', subscription, PRODUCTS.POLAR_PRODUCT_ENTERPRISE.id)
    for (const event of site.polar.webhooks.events.slice(from).reverse())
      await site.polar.webhooks.deliver(event)

    expect(await ownerMailKinds(site, leadId)).toEqual(['started', 'payment-failed', 'changed'])
    // Another test's customer has changed plan too.
    const theirs = new RegExp(`changed plan.*Customer: ${buyer.email}`, 's')
    const { TextBody } = await waitForMail(site, OWNER_EMAIL, theirs)
    expect(TextBody).toMatch(/Price: \$297 a month.*Before: Fortress plan, \$4,000/s)
    expect(await accountText(buyer)).toContain('Enterprise WordPress CareActive$297')
  })

  test('is told when a checkout is paid for another product than was ordered', async () => {
    const buyer = await newCustomer(site)
    const leadId = await orderPlan(site, buyer, {}, 'fortress')
    const { checkout } = await startPaying(site, buyer, leadId)
    site.polar.changeProduct(checkout, PRODUCTS.POLAR_PRODUCT_GUARDIAN.id)
    await site.polar.webhooks.sent()
    expect((await startPaying(site, buyer, leadId)).checkout).toMatchObject({ amount: 4000_00 })

    site.polar.succeed(checkout)
    await site.polar.webhooks.sent()
    expect(await ownerMailKinds(site, leadId)).toEqual(['differs'])
    expect((await waitForMail(site, buyer.email, 'Welcome')).TextBody).toContain('Guardian plan')
    expect(
      mainText(await visit(buyer.client, `/account/payment?checkout_id=${checkout.id}`)),
    ).toContain('Guardian planActive')
  })
})
