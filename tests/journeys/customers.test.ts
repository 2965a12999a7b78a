import { expect, test } from 'vitest'
import { createUser, giveSession, PASSWORD } from '../../dev/harness/accounts'
import { button, fillIn, link, press } from '../../dev/harness/actions'
import { linkIn, newEmail, waitForMail } from '../../dev/harness/mail'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { auditSite, newCustomer, orderPlan } from '../support/customers'
import { useSite } from '../support/use-site'

const site = useSite()

const expectHeading = (page, text) => expectOn(page.locator('h1')).toHaveText(text)

const unfold = (page, text) => press(page.locator('summary', { hasText: text }))

bothWays('a customer', (js) => {
  // Each state is checked once: the card's with JavaScript on, and the invoice's with it off.
  const checker = (when) => async (page) => js === when && expectAccessible(page)

  /** A buyer with a report, on the page that sells their order. */
  async function atOrder() {
    const buyer = await newCustomer(site)
    await orderPlan(site, buyer)
    await auditSite(site, buyer.client, buyer.email, 'clinic.example')
    const page = await openPage(site, { js })
    await giveSession(page, site, buyer)
    await page.goto('/account')
    await press(link(page, 'Review and Pay'))
    return { buyer, page }
  }

  async function shareAReportThenRemove(page, check) {
    const email = newEmail()
    await press(link(page, 'Your team'))
    await fillIn(page, { 'Their email': email })
    await press(button(page, 'Send Invitation'))
    await expectOn(noticeOn(page)).toContainText('Invitation sent')

    const colleague = await openPage(site, { js })
    await colleague.goto(linkIn(await waitForMail(site, email, '/account/join'), '/account/join'))
    await expectOn(colleague.locator('h2', { hasText: 'Example Health' })).toBeVisible()
    await check(colleague)
    await press(link(colleague, 'Create an Account to Join'))
    await fillIn(colleague, { Email: email, Password: PASSWORD })
    await press(button(colleague, 'Create Account'))
    await colleague.waitForURL(/check-mail/)
    await colleague.goto(linkIn(await waitForMail(site, email, '/auth/confirm'), '/auth/confirm'))
    await press(button(colleague, /^Confirm/))
    await press(button(colleague, 'Accept Invitation'))
    await expectOn(noticeOn(colleague)).toContainText('You are in the team')
    await expectOn(colleague.locator('#billing')).toHaveCount(0)
    await press(link(colleague, /^Report of .* for clinic\.example/))
    await expectOn(colleague.locator('h1')).toContainText('clinic.example')

    await page.goto('/account/team')
    await unfold(page, `Change access for ${email}`)
    await check(page)
    await press(button(page, /^Remove/))
    await expectOn(noticeOn(page)).toContainText('Removed from the team')
    expect((await colleague.reload()).status()).toBe(404)
  }

  test('pays, invites a colleague who reads a report, and removes them', async () => {
    const check = checker(true)
    const { page } = await atOrder()
    await press(button(page, 'Complete Purchase'))
    await press(button(page, /^Pay$/))
    await expectOn(noticeOn(page)).toContainText('Your plan has started')
    await expectOn(page.locator('#billing li')).toHaveText([/Guardian planActive\$1,500 a month/])
    await check(page)
    await shareAReportThenRemove(page, check)
  })

  test('prints a quote, pays by invoice, and gets the same account', async () => {
    const check = checker(false)
    const { buyer, page } = await atOrder()
    await press(link(page, 'Print a quote'))
    await expectHeading(page, /^Quote Q-/)
    await check(page)
    await page.emulateMedia({ media: 'print' })
    await expectOn(page.getByRole('row', { name: 'Total $1,500 $18,000' })).toBeVisible()
    await expectOn(link(page, 'Ask for an Invoice')).toBeHidden()
    await page.emulateMedia({ media: null })

    await press(link(page, 'Ask for an Invoice'))
    await fillIn(page, { 'Billing details': 'Example Health\n1 Main St' })
    await press(button(page, 'Request Invoice'))
    await expectOn(noticeOn(page)).toContainText('Please enter your purchase order number')
    await check(page)
    await fillIn(page, { 'Purchase order number': 'PO-2027-014' })
    await press(button(page, 'Request Invoice'))
    await expectOn(page.locator('#billing li')).toHaveText([/Invoice requested/])

    const staff = await openPage(site, { js })
    await giveSession(staff, site, await createUser(site, { staff: true }))
    await staff.goto('/admin/customers')
    await check(staff)
    await press(link(staff, 'Invoice requested customers'))
    await press(link(staff, buyer.email))
    await expectOn(staff.getByLabel('Purchase order number')).toHaveValue('PO-2027-014')
    await check(staff)
    // Typed keys would go into the date's parts in the browser's own order.
    await staff.getByLabel('Due for renewal on').fill(`${new Date().getUTCFullYear() + 1}-12-31`)
    await press(button(staff, 'Record Subscription'))
    await expectOn(noticeOn(staff)).toContainText('Subscription recorded')

    await waitForMail(site, buyer.email, 'Get the audit plugin')
    await page.goto('/account')
    await expectOn(page.locator('#billing li')).toHaveText([
      /Guardian planActive\$1,500 a month. Paid by invoice/,
    ])
    await shareAReportThenRemove(page, async () => {})
  })
})
