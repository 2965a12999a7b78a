import { afterEach, beforeAll, describe, expect, test } from 'vitest'
import { staffClient, tablesHolding } from '../../../dev/harness/admin'
import { atCheckout, BILLING, noticeIn, valueIn, visit } from '../../../dev/harness/billing'
import { prospectFields } from '../../../dev/harness/forms'
import { mailTo, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { defaultOptions, RELEASED_SCOPES } from '../../../dev/stand-ins/polar/options'
import { successUrl } from '../../../dev/stand-ins/polar/pages'
import {
  acceptInvitation,
  accountText,
  askForInvoice,
  befall,
  buyPlan,
  deleteAccount,
  mainText,
  newCustomer,
  orderPlan,
  organizationOf,
  ownerMailKinds,
  recordInvoiced,
  startPaying,
} from '../../support/customers'
import { siteForTest, useSite } from '../../support/use-site'

const TOLD = 'We are canceling an unwanted subscription'
const TASK = 'Revoke and refund 1 subscription in Polar'

const eventually = (read) => expect.poll(read, { timeout: 20_000 })

async function leftOpen(site) {
  const buyer = await newCustomer(site)
  const leadId = await orderPlan(site, buyer)
  return { ...buyer, leadId, checkout: (await startPaying(site, buyer, leadId)).checkout }
}

async function withdrawn(site) {
  const buyer = await leftOpen(site)
  const page = await buyer.client.submit('/account/withdraw', { order: buyer.leadId })
  return { ...buyer, notice: noticeIn(page) }
}

async function pay(site, checkout) {
  const subscription = site.polar.succeed(checkout)
  await site.polar.webhooks.sent()
  return subscription
}

/** Its status, and each refund of it that was asked for. */
function atPolar({ polar }, subscription) {
  const orders = polar.ordersOf(subscription).map(({ id }) => id)
  const refunds = polar.refunds.filter(({ order_id }) => orders.includes(order_id))
  return [subscription.status, ...refunds.map(({ status, amount }) => `${status} ${amount / 100}`)]
}

const REVERSED = ['canceled', 'succeeded 1500']

async function subjectsTo(site, email) {
  await outboxDrained(site)
  return mailTo(site, email).map(({ Subject }) => Subject)
}

describe('a checkout that was left open, and is paid', () => {
  const site = useSite()
  let staff

  beforeAll(async () => {
    staff = await staffClient(site)
  })

  afterEach(() => {
    Object.assign(site.polar.options, defaultOptions())
    Object.assign(site.polar, { fault: null, beforeAnswer: null })
    site.polar.webhooks.held = false
  })

  const backOffice = async () => mainText(await staff.get('/admin'))

  test('while an invoice is only requested withdraws that request', async () => {
    const buyer = await leftOpen(site)
    await askForInvoice(buyer, buyer.leadId)
    await pay(site, buyer.checkout)
    expect(await ownerMailKinds(site, buyer.leadId)).toEqual([
      'invoice-requested',
      'invoice-withdrawn',
      'started',
    ])
  })

  test('after an invoiced plan began is revoked and refunded, once, and both sides are told', async () => {
    const buyer = await leftOpen(site)
    await recordInvoiced(site, staff, buyer)
    const from = site.polar.webhooks.events.length
    const subscription = await pay(site, buyer.checkout)
    await eventually(() => accountText(buyer)).toContain('any charge for it refunded')
    for (const event of site.polar.webhooks.events.slice(from).reverse())
      expect(await site.polar.webhooks.deliver(event)).toBe(202)

    expect(atPolar(site, subscription)).toEqual(REVERSED)
    const back = await visit(buyer.client, successUrl(buyer.checkout))
    expect(noticeIn(back)).toMatch(/^Subscription not started.*another subscription was running/)
    expect(back.dom.querySelectorAll('#billing .badge').map(({ text }) => text)).toEqual([
      'Active',
      'Reversed',
    ])
    expect((await subjectsTo(site, buyer.email)).sort()).toEqual([
      TOLD,
      'Welcome: your subscription has started',
      'Your Guardian plan',
    ])
    expect(await ownerMailKinds(site, buyer.leadId)).toEqual(['reversed'])
  })

  test('after its order was withdrawn is refunded, as the page had said', async () => {
    const buyer = await withdrawn(site)
    expect(buyer.notice).toMatch(/can still be paid until .* we cancel the subscription and refund/)
    expect(buyer.notice).not.toContain('Nothing will be charged')
    const subscription = await pay(site, buyer.checkout)
    await eventually(() => atPolar(site, subscription)).toEqual(REVERSED)
    expect((await staff.get('/admin?status=won')).text).not.toContain(buyer.leadId)
  })

  test('after its account was deleted is refunded, and the payer is told', async () => {
    const buyer = await leftOpen(site)
    expect(mainText(await buyer.client.get('/account/delete'))).toContain('can still be paid until')
    await deleteAccount(buyer)
    const { client_secret, metadata } = buyer.checkout
    for (const trace of [buyer.email, client_secret, metadata.organization_id])
      expect(await tablesHolding(site, trace), trace).toEqual([])
    const subscription = await pay(site, buyer.checkout)
    await eventually(() => atPolar(site, subscription)).toEqual(REVERSED)
    expect((await waitForMail(site, buyer.email, TOLD)).TextBody).toContain('had been closed')
  })

  test('after its buyer joined another team is refunded, and is not that team’s', async () => {
    const [buyer, owner] = [await leftOpen(site), await newCustomer(site)]
    await owner.client.post('/account/team', { email: buyer.email })
    await acceptInvitation(buyer)
    const subscription = await pay(site, buyer.checkout)
    await eventually(() => atPolar(site, subscription)).toEqual(REVERSED)
    expect(await subjectsTo(site, owner.email)).not.toContain(TOLD)
  })

  test('is kept if the other subscription had ended, though no event said so', async () => {
    const buyer = await leftOpen(site)
    const { subscription: first } = await buyPlan(site, buyer, {}, 'sentinel')
    site.polar.webhooks.held = true
    site.polar.life.revoke(first)
    site.polar.webhooks.held = false
    site.polar.fault = 'error'
    const second = await pay(site, buyer.checkout)
    site.polar.fault = null
    await site.polar.webhooks.retry()
    expect(await accountText(buyer)).toContain('Guardian planActive')
    expect(atPolar(site, second)).toEqual(['active'])
  })

  test('is the one that goes, though its events come before the first one’s', async () => {
    const buyer = await leftOpen(site)
    const other = await startPaying(site, buyer, await orderPlan(site, buyer, {}, 'sentinel'))
    site.polar.webhooks.held = true
    const first = site.polar.succeed(other.checkout)
    site.polar.webhooks.held = false
    const second = await pay(site, buyer.checkout)
    await eventually(() => atPolar(site, second)).toEqual(REVERSED)
    expect(atPolar(site, first)).toEqual(['active'])
  })

  describe('for a second trial', () => {
    async function afterOneTrial() {
      const buyer = await atCheckout(site)
      const fields = prospectFields({ email: buyer.user.email, includeAccessibility: 'on' })
      const page = await buyer.client.submit('/enterprise?stage=contact', fields)
      await buyer.client.post(BILLING, { shown: valueIn(page, 'shown') })
      const other = site.polar.checkouts.at(-1)
      expect(other).toMatchObject({ trial_interval_count: 30, amount: 697_00 })
      return { ...buyer, other, trial: await pay(site, buyer.checkout) }
    }

    test('is revoked, and never charged, since its page promised no charge today', async () => {
      const { user, other, trial } = await afterOneTrial()
      await befall(site, 'revoke', trial)
      const second = await pay(site, other)
      await eventually(() => atPolar(site, second)).toEqual(['canceled'])
      expect((await waitForMail(site, user.email, TOLD)).TextBody).toContain('a second trial')
      expect(site.polar.ordersOf(second)).toMatchObject([{ net_amount: 0 }])
    })

    test('is the first for a team whose new member had one elsewhere', async () => {
      const [joiner, owner] = [await atCheckout(site), await atCheckout(site)]
      await befall(site, 'revoke', await pay(site, joiner.checkout))
      await owner.client.post('/account/team', { email: joiner.user.email })
      expect(mainText(await acceptInvitation(joiner))).toContain('You are in the team')
      await pay(site, owner.checkout)
      expect(await accountText(owner)).toContain('CareTrial')
    })
  })

  test('with a token that lacks the scopes, the buyer is told and staff have a task until it is done', async () => {
    site.polar.options.scopes = new Set(RELEASED_SCOPES)
    const buyer = await withdrawn(site)
    const subscription = await pay(site, buyer.checkout)
    await waitForMail(site, buyer.email, TOLD)
    await waitForMail(site, OWNER_EMAIL, 'Revoke and refund a subscription in Polar')
    expect(await backOffice()).toMatch(new RegExp(`${TASK}.*${subscription.id}.*refunds:write`))
    expect(await accountText(buyer)).toContain('We are canceling it, and will refund')
    const dismissal = await staff.submit('/admin/customers/settle', { checkout: buyer.checkout.id })
    expect(noticeIn(dismissal)).toContain('Nothing was changed')

    const calls = site.polar.calls.length
    await befall(site, 'revoke', subscription)
    await eventually(() => site.polar.calls.slice(calls)).toContain('GET /v1/refunds/')
    expect(await backOffice()).toContain(TASK)
    site.polar.refund(site.polar.ordersOf(subscription)[0])
    await eventually(backOffice).not.toContain(TASK)
    expect(await ownerMailKinds(site, buyer.leadId)).toEqual(['reversed', 'refund-needed'])
  })

  test('a pending refund whose answer was lost is not asked for again', async () => {
    site.polar.options.slowRefunds = true
    site.polar.beforeAnswer = (call) => {
      if (call === 'POST /v1/refunds/') throw new Error('The connection drops')
    }
    const buyer = await withdrawn(site)
    const calls = site.polar.calls.length
    const subscription = await pay(site, buyer.checkout)
    await eventually(
      () => site.polar.calls.slice(calls).filter((call) => call === 'GET /v1/refunds/').length,
    ).toBeGreaterThan(1)
    expect(await accountText(buyer)).toContain('Being reversed')
    site.polar.finishRefund(site.polar.refunds.at(-1))
    await eventually(() => accountText(buyer)).toContain('Reversed')
    expect(atPolar(site, subscription)).toEqual(REVERSED)
  })

  test('a disputed payment is a task that staff can settle', async () => {
    const buyer = await withdrawn(site)
    site.polar.life.dispute(site.polar.succeed(buyer.checkout))
    await eventually(backOffice).toContain('Mark as Settled')
    const path = '/admin/customers/settle'
    await buyer.client.post(path, { checkout: buyer.checkout.id })
    expect(await backOffice()).toContain(TASK)
    await staff.post(path, { checkout: buyer.checkout.id })
    expect(await backOffice()).not.toContain(TASK)
  })

  test('an account is not deleted while Polar may still collect a failed payment', async () => {
    const buyer = await newCustomer(site)
    const { subscription } = await buyPlan(site, buyer)
    for (const step of ['failPayment', 'cancel']) await befall(site, step, subscription)
    expect(mainText(await deleteAccount(buyer))).toContain('may try that payment again')
    await befall(site, 'revoke', subscription)
    expect(noticeIn(await deleteAccount(buyer))).toContain('Account deleted')
  })

  test('a deleted account’s subscription that is resumed is refunded only what came after', async () => {
    const buyer = await newCustomer(site)
    const { subscription } = await buyPlan(site, buyer)
    await befall(site, 'cancel', subscription)
    await deleteAccount(buyer)
    site.polar.life.uncancel(subscription)
    await befall(site, 'renew', subscription)
    await eventually(() => atPolar(site, subscription)).toEqual(REVERSED)
    expect(site.polar.ordersOf(subscription).map(({ status }) => status)).toEqual([
      'paid',
      'refunded',
    ])
  })
})

test('a reversal outlasts an outage, and a crash after each of its steps', async () => {
  const site = await siteForTest()
  const [staff, buyer] = [await staffClient(site), await withdrawn(site)]
  site.polar.fault = 'error'
  const subscription = await pay(site, buyer.checkout)
  await waitForMail(site, buyer.email, TOLD)
  await eventually(async () => mainText(await staff.get('/admin'))).toContain('has not answered')
  await outboxDrained(site)

  for (const step of ['DELETE /v1/subscriptions', 'POST /v1/refunds']) {
    const crashed = new Promise((resolve) => {
      site.polar.beforeAnswer = async (call) =>
        call.startsWith(step) && resolve(await site.stop('SIGKILL'))
    })
    site.polar.fault = null
    await crashed
    site.polar.fault = 'error'
    await site.start()
  }
  Object.assign(site.polar, { fault: null, beforeAnswer: null })
  await eventually(() => accountText(buyer)).toContain('any charge for it refunded')
  expect(atPolar(site, subscription)).toEqual(REVERSED)
  expect((await subjectsTo(site, buyer.email)).filter((one) => one === TOLD)).toHaveLength(1)
})

test('after a restore, a sale is not refunded for what the backup did not know', async () => {
  const site = await siteForTest()
  const [staff, byCard, byInvoice, late] = [
    await staffClient(site),
    await leftOpen(site),
    await leftOpen(site),
    await leftOpen(site),
  ]
  const { subscription: earlier } = await buyPlan(site, byCard, {}, 'sentinel')
  for (const buyer of [byInvoice, late]) await recordInvoiced(site, staff, buyer)
  const backup = (await site.run(['backup'])).stdout.trim()

  await befall(site, 'revoke', earlier)
  for (const buyer of [byInvoice, late]) {
    const page = `/admin/customers/${await organizationOf(site, buyer)}`
    await staff.post(`${page}/change`, { change: 'end' })
  }
  const sales = [await pay(site, byCard.checkout), await pay(site, byInvoice.checkout)]
  await site.stop()
  expect(await site.run(['restore', backup])).toMatchObject({ code: 0 })
  await site.start()

  await waitForMail(site, OWNER_EMAIL, 'A customer has two subscriptions')
  sales.push(await pay(site, late.checkout))
  const running =
    "SELECT id FROM subscriptions WHERE provider = 'polar' AND status = 'active' ORDER BY created_at"
  await eventually(() => site.sql(running)).toEqual(sales.map(({ id }) => ({ id })))
  expect(sales.map((sale) => atPolar(site, sale))).toEqual([['active'], ['active'], ['active']])
})

test('after a restore, staff decide about a withdrawn order that was paid in the lost time', async () => {
  const site = await siteForTest()
  const [kept, ended] = [await withdrawn(site), await withdrawn(site)]
  const backup = (await site.run(['backup'])).stdout.trim()
  await site.stop()
  // As an earlier release did, which kept such a sale.
  const sales = [await pay(site, kept.checkout), await pay(site, ended.checkout)]
  await befall(site, 'renew', sales[0])
  await befall(site, 'revoke', sales[1])
  expect(await site.run(['restore', backup])).toMatchObject({ code: 0 })
  await site.start()

  await eventually(() => ownerMailKinds(site, kept.leadId)).toEqual(['doubted', 'started'])
  await eventually(() => ownerMailKinds(site, ended.leadId)).toEqual(['doubted', 'ended'])
  expect(sales.map((sale) => atPolar(site, sale))).toEqual([['active'], ['canceled']])
})

test('a staging copy revokes and refunds nothing of the live site’s', async () => {
  const site = await siteForTest()
  // A tester withdraws the order in the copy, and the real buyer pays.
  const buyer = await withdrawn(site)
  await site.stop()
  const subscription = await pay(site, buyer.checkout)
  await site.start({ APP_URL: 'http://localhost:3001' })
  const { TextBody } = await waitForMail(site, OWNER_EMAIL, 'Revoke and refund a subscription')
  expect(TextBody).toContain('another APP_URL')
  expect(atPolar(site, subscription)).toEqual(['active'])
})
