import { test } from 'vitest'
import { createUser, giveSession } from '../../dev/harness/accounts'
import { button, press } from '../../dev/harness/actions'
import { waitForMail } from '../../dev/harness/mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { expectAccessible } from '../support/accessibility'
import { expectOn, noticeOn, openPage } from '../support/browser'
import { newCustomer, orderPlan, startPaying } from '../support/customers'
import { useSite } from '../support/use-site'

const site = useSite()

test('with no script, a buyer sees a payment reversed, and staff settle what Polar refuses', async () => {
  const buyer = await newCustomer(site)
  const { checkout } = await startPaying(site, buyer, await orderPlan(site, buyer))
  const page = await openPage(site, { js: false })
  await giveSession(page, site, buyer)
  await page.goto('/account')
  await press(button(page, /^Withdraw/))
  await expectOn(noticeOn(page)).toContainText('can still be paid until')

  site.polar.life.dispute(site.polar.succeed(checkout))
  await waitForMail(site, OWNER_EMAIL, 'Revoke and refund a subscription')
  await page.goto('/account')
  await expectOn(page.locator('#billing')).toContainText('Being reversed')
  await expectAccessible(page)

  const office = await openPage(site, { js: false })
  await giveSession(office, site, await createUser(site, { staff: true }))
  await office.goto('/admin')
  await press(office.locator('summary', { hasText: 'The money went back another way' }))
  await expectAccessible(office)
  await press(button(office, /^Mark as Settled/))
  await expectOn(noticeOn(office)).toContainText('Marked as settled')
  await page.reload()
  await expectOn(page.locator('#billing .badge')).toHaveText('Reversed')
})
