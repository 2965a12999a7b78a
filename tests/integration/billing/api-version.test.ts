import { expect, test } from 'vitest'
import { formatDate } from '~/platform/time'
import { staffClient } from '../../../dev/harness/admin'
import { atCheckout, billingOf, noticeIn } from '../../../dev/harness/billing'
import { waitForMail } from '../../../dev/harness/mail'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { RELEASED_SCOPES } from '../../../dev/stand-ins/polar/options'
import {
  buyPlan,
  deleteAccount,
  mainText,
  newCustomer,
  ownerMailKinds,
} from '../../support/customers'
import { siteForTest } from '../../support/use-site'

const DAY = 86_400_000

/** Reconciliation runs at each start. */
async function restart(site) {
  await site.stop()
  await site.start()
}

const doctor = async (site) => (await site.run(['doctor'])).stdout

const warningsMailed = (site) => site.sql("SELECT kind FROM outbox WHERE kind LIKE 'owner-polar-%'")

test('a removed version is Polar’s fault: nothing expires, erasures wait and staff are told', async () => {
  const site = await siteForTest()
  site.polar.options.versions.delete('2026-10')
  const [staff, buyer] = [await staffClient(site), await atCheckout(site)]
  const backOffice = async () => mainText(await staff.get('/admin'))
  const leave = () => deleteAccount({ ...buyer.user, client: buyer.client })

  site.polar.options.versions.clear()
  await restart(site)
  await waitForMail(site, OWNER_EMAIL, 'The site cannot sync with Polar')
  await expect
    .poll(backOffice)
    .toMatch(/has been failing since .* no longer serves the API version/)
  expect(noticeIn(await leave())).toContain('could not ask Polar')
  expect(await billingOf(site, buyer.user)).toMatchObject({ checkout: 'open' })
  expect(await doctor(site)).toMatch(
    /FAIL +Polar: Polar no longer serves [^;]*\n +FAIL +Reconciliation: .*failing since/,
  )
  await restart(site)
  await expect.poll(() => site.logs.filter((line) => line.includes('Job failed'))).toHaveLength(2)
  expect(await warningsMailed(site)).toHaveLength(1)

  // Now the version is back, and it is the record that is missing.
  site.polar.options.versions.set('2027-01', null)
  site.polar.checkouts.length = 0
  await restart(site)
  await expect.poll(backOffice).not.toContain('has been failing')
  expect(await billingOf(site, buyer.user)).toMatchObject({ checkout: 'expired' })
  expect(noticeIn(await leave())).toContain('Account deleted')
})

test('a Sunset reaches staff and doctor, which fails once it is near', async () => {
  const site = await siteForTest()
  const staff = await staffClient(site)
  const sunset = new Date(Date.now() + 90 * DAY)
  const warning = `this release uses on ${formatDate(sunset)}`
  site.polar.options.versions.set('2027-01', sunset)
  site.polar.options.scopes = new Set(RELEASED_SCOPES)
  await restart(site)
  await waitForMail(site, OWNER_EMAIL, warning)
  await expect.poll(async () => mainText(await staff.get('/admin'))).toContain(warning)
  expect(await doctor(site)).toMatch(new RegExp(`note +Polar: .*refunds:write.*${warning}`))

  site.polar.options.versions.set('2027-01', new Date(Date.now() + 10 * DAY))
  expect(await doctor(site)).toMatch(/FAIL +Polar: Polar will remove/)
})

test('reconciliation finds a refund that no event told of', async () => {
  const site = await siteForTest()
  const { leadId, subscription } = await buyPlan(site, await newCustomer(site))
  site.polar.webhooks.held = true
  site.polar.refund(site.polar.ordersOf(subscription)[0])
  await restart(site)
  await expect.poll(() => ownerMailKinds(site, leadId)).toEqual(['started', 'refunded'])
  expect(await site.sql('SELECT paid_at FROM leads')).toEqual([{ paid_at: null }])
})
