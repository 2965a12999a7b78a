import { describe, expect, onTestFinished, test } from 'vitest'
import { clientFor } from '../../../dev/harness/accounts'
import { staffClient } from '../../../dev/harness/admin'
import { noticeIn } from '../../../dev/harness/billing'
import { newEmail, waitForMail } from '../../../dev/harness/mail'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { PRODUCTS } from '../../../dev/stand-ins/polar/records'
import {
  accountText,
  addMember,
  befall,
  changeTeam,
  buyPlan,
  deleteAccount,
  mainText,
  newCustomer,
  organizationOf,
} from '../../support/customers'
import { siteForTest, useSite } from '../../support/use-site'
import { newEmailLink } from '../accounts/steps'

const portal = ({ client }, { id }) => client.submit('/account/portal', { subscription: id })

describe('with one site', () => {
  const site = useSite()

  async function lapsedAndMoved() {
    const first = await newCustomer(site)
    const { subscription } = await buyPlan(site, first)
    const email = newEmail()
    await first.client.post(await newEmailLink(site, first.client, email))
    await befall(site, 'revoke', subscription)
    return { first, subscription, email }
  }

  test.each([false, true])(
    'nobody gets a portal that holds another’s subscription (events lost: %s)',
    async (held) => {
      const { first, subscription } = await lapsedAndMoved()
      expect((await portal(first, subscription)).location).toContain(site.polar.url)
      const next = await newCustomer(site, { email: first.email })
      site.polar.webhooks.held = held
      const bought = await buyPlan(site, next)
      site.polar.webhooks.held = false
      expect(bought.subscription.customer_id).toBe(subscription.customer_id)

      expect(noticeIn(await portal(first, subscription))).toContain('cannot be opened from here')
      expect(noticeIn(await portal(next, bought.subscription))).toContain(
        'cannot be opened from here',
      )
    },
  )

  test('a token that may change customers keeps the two apart', async () => {
    site.polar.options.scopes.add('customers:write')
    onTestFinished(() => void site.polar.options.scopes.delete('customers:write'))
    const { first, subscription, email } = await lapsedAndMoved()
    await expect
      .poll(() => site.polar.customers.find(({ id }) => id === subscription.customer_id).email)
      .toBe(email)
    const next = await newCustomer(site, { email: first.email })
    const bought = await buyPlan(site, next)
    expect((await portal(next, bought.subscription)).location).toContain(
      bought.subscription.customer_id,
    )
    expect((await portal(first, subscription)).location).toContain(subscription.customer_id)
  })

  test('such a token also replaces a removed buyer’s email with an owner’s', async () => {
    site.polar.options.scopes.add('customers:write')
    onTestFinished(() => void site.polar.options.scopes.delete('customers:write'))
    const buyer = await newCustomer(site)
    const { subscription } = await buyPlan(site, buyer)
    const heir = await addMember(site, buyer)
    await changeTeam(buyer, 'hand-over', heir)
    await changeTeam(heir, 'remove', buyer)
    await expect.poll(() => subscription.customer.email).toBe(heir.email)
  })

  test('someone who deleted their account and came back gets their portal', async () => {
    const before = await newCustomer(site)
    await befall(site, 'revoke', (await buyPlan(site, before)).subscription)
    await deleteAccount(before)
    const again = await newCustomer(site, { email: before.email })
    const { subscription } = await buyPlan(site, again)
    expect((await portal(again, subscription)).location).toContain(site.polar.url)
  })

  test('a sale in Polar’s dashboard is listed for staff, who assign it', async () => {
    const [staff, customer] = [await staffClient(site), await newCustomer(site)]
    const subscription = site.polar.sellInDashboard({
      email: customer.email,
      productId: PRODUCTS.POLAR_PRODUCT_SENTINEL.id,
    })
    await site.polar.webhooks.sent()
    await waitForMail(site, OWNER_EMAIL, 'A subscription has no customer here')
    const list = await staff.get(`/admin/customers?q=${customer.email}`)
    expect(mainText(list)).toMatch(new RegExp(`${subscription.id}.*Make Them a Customer`))

    const { location } = await staff.post('/admin/customers/add', { user: customer.id })
    for (const click of [1, 2]) {
      expect(
        noticeIn(await staff.submit(`${location}/change`, { assign: subscription.id })),
        `${click}`,
      ).toContain('Subscription assigned')
    }
    expect(await accountText(customer)).toContain('Sentinel planActive')
    expect((await portal(customer, subscription)).location).toContain(site.polar.url)

    const other = await newCustomer(site)
    await other.client.post('/account/team', { name: 'Other' })
    const taken = await staff.submit(
      `/admin/customers/${await organizationOf(site, other)}/change`,
      { assign: subscription.id },
    )
    expect(noticeIn(taken)).toContain('already has a customer')
  })
})

test('after a restore, later sales are adopted by their metadata, or else listed', async () => {
  const site = await siteForTest()
  const [buyer, released] = [await newCustomer(site), await newCustomer(site)]
  const backup = (await site.run(['backup'])).stdout.trim()
  const { subscription } = await buyPlan(site, buyer)
  const unknown = await buyPlan(site, await newCustomer(site), {}, 'fortress')
  // As the first release wrote it.
  const old = (await buyPlan(site, released, {}, 'sentinel')).subscription
  old.metadata = { lead_id: old.metadata.lead_id, plan: 'sentinel' }
  old.customer.external_id = released.id

  await site.stop()
  expect(await site.run(['restore', backup])).toMatchObject({ code: 0 })
  for (const user of [buyer, released]) user.client = await clientFor(site, user)
  // Polar's API is down at the start, so only the renewal's events can tell of the first.
  site.polar.fault = 'error'
  await site.start()
  await expect.poll(() => site.logs.join()).toContain('Job failed')
  site.polar.fault = null
  await befall(site, 'renew', subscription)
  expect(await accountText(buyer)).toContain('Guardian planActive')
  expect((await portal(buyer, subscription)).location).toContain(site.polar.url)

  await site.stop()
  await site.start()
  await expect.poll(() => accountText(released)).toContain('Sentinel planActive')
  expect(await organizationOf(site, released)).toBe(released.id)
  const staff = await staffClient(site)
  expect(mainText(await staff.get('/admin/customers'))).toContain(unknown.subscription.id)
  expect(site.polar.calls.filter((call) => /^DELETE|refunds/.test(call))).toEqual([])
})
