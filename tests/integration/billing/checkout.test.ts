import { afterEach, describe, expect, test } from 'vitest'
import { clientFor, createUser } from '../../../dev/harness/accounts'
import {
  atBilling,
  atCheckout,
  BILLING,
  billingOf,
  confirmReview,
  detailsFields,
  headingIn,
  noticeIn,
  reachReview,
  valueIn,
  visit,
} from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { prospectFields } from '../../../dev/harness/forms'
import { PRODUCTS } from '../../../dev/stand-ins/polar/records'
import { logsSoFar, useSite } from '../../support/use-site'

const site = useSite()

afterEach(() => {
  site.polar.fault = null
  site.polar.webhooks.held = false
})

const WELCOME = 'Welcome to Enterprise Protection'
const PENDING = 'Your Payment Is Pending'
const CHECKOUT_ERROR = 'Checkout ErrorFailed to initialize checkout. Please try again.'

const checkoutsOf = (user) => site.polar.checkouts.filter((one) => one.metadata.user_id === user.id)

async function planRequestOf(user) {
  const anonymous = createClient(site)
  const details = detailsFields({ email: user.email })
  await confirmReview(anonymous, await reachReview(anonymous, 'sentinel', details))
  const [{ id }] = await site.sql('SELECT id FROM plan_requests WHERE email = ?', user.email)
  return { path: `/account/pay/${id}`, shown: `${id}:250000` }
}

describe('the amount', () => {
  test.each([
    ['', '$297', 297_00, 'guardian', PRODUCTS.POLAR_PRODUCT_ENTERPRISE],
    ['on', '$697', 697_00, 'sentinel', PRODUCTS.POLAR_PRODUCT_ENTERPRISE_ACCESSIBILITY],
  ])('add-on "%s" is shown and charged as %s', async (addOn, price, amount, plan, product) => {
    const { user, page, checkout } = await atCheckout(site, { includeAccessibility: addOn })
    expect(page.dom.querySelector('dialog').text).toContain(`Total${price}/mo`)
    expect(checkout).toMatchObject({
      amount,
      product_id: product.id,
      trial_interval: 'day',
      trial_interval_count: 30,
      metadata: { plan },
    })
    expect(await billingOf(site, user)).toMatchObject({ lead_status: 'checkout_initiated' })
  })

  test('cannot be set by the post', async () => {
    const { user, client, shown } = await atBilling(site)
    const page = await client.submit(BILLING, { shown: shown.replace(/\d+$/, '100') })
    expect(noticeIn(page)).toContain('Your order has changed')
    await client.post(BILLING, { shown, amount: '100', cents: '100' })
    expect(checkoutsOf(user)).toMatchObject([{ amount: 297_00 }])
  })

  test('is shown again if another tab has changed the order', async () => {
    const { user, client, shown } = await atBilling(site)
    await client.post('/enterprise?stage=contact', prospectFields({ includeAccessibility: 'on' }))
    expect((await client.submit(BILLING, { shown })).text).toContain('$697')
    expect(checkoutsOf(user)).toEqual([])
  })
})

describe('one checkout per order', () => {
  test('two clicks, and a third later, make one', async () => {
    const { user, purchase } = await atBilling(site)
    const answers = [...(await Promise.all([purchase(), purchase()])), await purchase()]
    expect(checkoutsOf(user)).toHaveLength(1)
    expect(answers.map(({ location }) => location)).toEqual(Array(3).fill(checkoutsOf(user)[0].url))
  })

  test('an expired one is replaced', async () => {
    site.polar.webhooks.held = true
    const { user, checkout, purchase } = await atCheckout(site)
    site.polar.setStatus(checkout, 'expired')
    expect((await purchase()).location).toBe(checkoutsOf(user)[1].url)
  })

  test('a pending or paid one is not sold again, but one that has ended is', async () => {
    const { user, client, checkout, shown, comeBack } = await atCheckout(site)
    site.polar.setStatus(checkout, 'confirmed')
    expect(headingIn(await client.submit(BILLING, { shown }))).toBe(PENDING)
    const subscription = site.polar.succeed(checkout)
    expect(headingIn(await client.submit(BILLING, { shown }))).toBe(WELCOME)
    expect(checkoutsOf(user)).toHaveLength(1)

    site.polar.life.revoke(subscription)
    await site.polar.webhooks.sent()
    expect(headingIn(await comeBack())).toBe('Your account')
    const again = await client.post(BILLING, { shown: valueIn(await client.get(BILLING), 'shown') })
    expect(again.location).toBe(checkoutsOf(user)[1].url)
  })

  test('a second subscription is refused before the card is asked for', async () => {
    const { user, client, checkout } = await atCheckout(site)
    site.polar.succeed(checkout)
    await site.polar.webhooks.sent()
    const { path, shown } = await planRequestOf(user)
    const page = await client.post(path, { shown })
    expect([page.status, checkoutsOf(user).length]).toEqual([409, 1])
    expect(noticeIn(page)).toContain('You already have a subscription')
  })
})

describe('coming back from Polar, with no event yet', () => {
  test('success waits for Polar to say so, and the welcome goes out once', async () => {
    site.polar.webhooks.held = true
    const { user, checkout, comeBack } = await atCheckout(site)
    const abandoned = await comeBack()
    expect(headingIn(abandoned)).toBe('Complete Your Subscription')
    expect(noticeIn(abandoned)).toContain('Checkout not completed')

    site.polar.setStatus(checkout, 'confirmed')
    expect(headingIn(await comeBack())).toBe(PENDING)
    expect(await billingOf(site, user)).toMatchObject({
      lead_status: 'checkout_initiated',
      status: null,
      welcomes: 0,
    })

    site.polar.succeed(checkout)
    const pages = await Promise.all([comeBack(), comeBack()])
    expect(pages.map(headingIn)).toEqual([WELCOME, WELCOME])
    expect(await billingOf(site, user)).toMatchObject({
      lead_status: 'trialing',
      first_paid_at: null,
      welcomes: 1,
    })
    expect(pages[0].text + (await logsSoFar(site))).not.toContain('polar_cst')
  })

  test('a payment that cannot be looked up is pending, not declined', async () => {
    site.polar.webhooks.held = true
    const { checkout, comeBack } = await atCheckout(site)
    site.polar.succeed(checkout)
    site.polar.fault = 'error'
    expect(headingIn(await comeBack())).toBe(PENDING)
  })
})

describe('whose order it is', () => {
  test('signed out, the Checkout Error links to signing in and back', async () => {
    const client = createClient(site)
    const billing = await client.submit('/enterprise?stage=contact', prospectFields())
    const page = await client.post(BILLING, { shown: valueIn(billing, 'shown') })
    expect([page.status, noticeIn(page)]).toEqual([403, expect.stringContaining(CHECKOUT_ERROR)])
    const back = `?returnTo=${encodeURIComponent(BILLING)}`
    const links = page.dom.querySelectorAll('[data-notice] a').map((a) => a.getAttribute('href'))
    expect(links).toEqual([`/auth${back}`, `/auth/sign-up${back}`])
  })

  test('its sender finds it on another device', async () => {
    const user = await createUser(site)
    const fields = prospectFields({ email: user.email, siteUrl: 'elsewhere.example' })
    await createClient(site).post('/enterprise?stage=contact', fields)
    expect((await (await clientFor(site, user)).get(BILLING)).text).toContain('elsewhere.example')
  })

  test('another user can neither see it, pay it nor open its portal', async () => {
    const { user, client, checkout, shown } = await atCheckout(site)
    const subscription = site.polar.succeed(checkout)
    await site.polar.webhooks.sent()
    const plan = await planRequestOf(user)
    const otherUser = await createUser(site)
    const other = await clientFor(site, otherUser)
    // As on a shared computer.
    other.cookies.set('enterprise', client.cookies.get('enterprise'))

    const result = await visit(other, `/enterprise?stage=success&checkout_id=${checkout.id}`)
    expect(noticeIn(result)).toContain('Checkout not found')
    expect(result.dom.querySelector('#billing')).toBeNull()
    const billing = await visit(other, BILLING)
    expect(billing.status).toBe(200)
    expect(billing.text).not.toContain(user.email)
    expect((await other.post(BILLING, { shown })).location).toBe('/enterprise?stage=contact')
    expect((await other.get(plan.path)).status).toBe(404)
    expect((await other.post(plan.path, { shown: plan.shown })).status).toBe(404)
    const portal = { subscription: subscription.id }
    expect((await other.post('/account/portal', portal)).status).toBe(404)
    expect(checkoutsOf(otherUser)).toEqual([])

    expect((await client.get(plan.path)).status).toBe(200)
    expect((await client.post('/account/portal', portal)).location).toContain(site.polar.url)
  })

  test("paying under another customer's email does not open their portal", async () => {
    const { client, checkout } = await atCheckout(site)
    site.polar.customers.push({ id: 'known', email: 'known@example.com', external_id: null })
    checkout.customer_email = 'known@example.com'
    const { id } = site.polar.succeed(checkout)
    await site.polar.webhooks.sent()
    const page = await client.submit('/account/portal', { subscription: id })
    expect(noticeIn(page)).toContain('Billed to another email address')
  })
})

describe('when Polar fails', () => {
  async function expectKept({ user, purchase }, page) {
    expect([page.status, noticeIn(page)]).toEqual([503, expect.stringContaining(CHECKOUT_ERROR)])
    expect(page.text).toContain(user.email)
    expect(await billingOf(site, user)).toMatchObject({ lead_status: 'new', checkout: null })
    site.polar.fault = null
    expect((await purchase()).location).toContain(site.polar.url)
  }

  test.each(['down', 'error', 'rate-limit', 'html-200', 'empty-200', 'stall-body'])(
    '%s gives the Checkout Error, and the order can be tried again',
    async (fault) => {
      const buyer = await atBilling(site)
      site.polar.fault = fault
      await expectKept(buyer, await buyer.purchase())
    },
  )

  test('an email that Polar refuses is left for its checkout page to ask for', async () => {
    const { checkout } = await atCheckout(site, { email: 'pat@dead.invalid' })
    expect(checkout.customer_email).toBeNull()
  })

  test('the portal says that it is unavailable', async () => {
    const { client, checkout } = await atCheckout(site)
    const { id } = site.polar.succeed(checkout)
    await site.polar.webhooks.sent()
    site.polar.fault = 'html-200'
    const page = await client.submit('/account/portal', { subscription: id })
    expect(noticeIn(page)).toContain('Billing portal unavailable')
  })
})

describe('with other settings', () => {
  const open = useSite({ OFFER_DEADLINE: '2999-01-01T00:00:00Z' })

  test("the offer's price holds until its deadline, and no token keeps the lead", async () => {
    const buyer = await atCheckout(open, { includeAccessibility: 'on' })
    expect((await buyer.client.get('/enterprise?stage=contact')).text).toContain('+$397/mo')
    expect(buyer.checkout.amount).toBe(694_00)

    await open.stop()
    await open.start({ OFFER_DEADLINE: '', POLAR_ACCESS_TOKEN: '' })
    const repriced = await buyer.client.submit(BILLING, { shown: buyer.shown })
    expect(noticeIn(repriced)).toContain('Your order has changed')
    expect(repriced.text).toContain('$697')

    const { user, purchase } = await atBilling(open)
    expect(noticeIn(await purchase())).toContain(CHECKOUT_ERROR)
    expect(await billingOf(open, user)).toMatchObject({ lead_status: 'new' })
  })
})
