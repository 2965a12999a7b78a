import { expect, test } from 'vitest'
import { PASSWORD } from '../../dev/harness/accounts'
import { button, fillIn, link, press, tick } from '../../dev/harness/actions'
import { linkIn, mailTo, newEmail, outboxDrained, waitForMail } from '../../dev/harness/mail'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

const expectHeading = (page, text) => expectOn(page.locator('h1')).toHaveText(text)

const prospectsFor = (email) =>
  site.sql('SELECT lead_source, lead_status FROM prospects WHERE email = ?', email)

bothWays('the enterprise trial', (js) => {
  test('takes a new visitor through sign-up and checkout to the trial in their account', async () => {
    const email = newEmail()
    const page = await openPage(site, { js })
    // Scripts make each stage a modal dialog. Those that take input are checked both ways.
    const check = async () => js && expectAccessible(page)

    await page.goto('/enterprise')
    await check()
    await press(link(page, 'Get Started'))
    await expectHeading(page, 'Get Started With Enterprise Protection')
    await expectOn(page.locator('dialog:modal')).toHaveCount(js ? 1 : 0)
    await check()
    await fillIn(page, { Name: 'Pat Doe', 'Website URL': 'my site', Email: email })
    await tick(page.getByLabel('Add accessibility compliance (+$400/mo)'))
    await press(button(page, 'Continue to Billing'))
    await expectOn(noticeOn(page)).toContainText('Please enter a valid website URL')
    await expectAccessible(page)
    await fillIn(page, { 'Website URL': 'example.com' })
    await press(button(page, 'Continue to Billing'))

    await expectHeading(page, 'Complete Your Subscription')
    await expectOn(page.locator('dialog')).toContainText(/first charged \$697 on \w+ \d+, \d{4}/)
    expect(await prospectsFor(email)).toEqual([
      { lead_source: 'enterprise_signup', lead_status: 'new' },
    ])
    await check()
    await press(button(page, 'Complete Purchase'))
    await expectOn(noticeOn(page)).toContainText('Checkout Error')
    await expectAccessible(page)

    await press(link(page, 'Create an account'))
    await expectHeading(page, 'Create an account')
    await fillIn(page, { Email: email, Password: PASSWORD })
    await press(button(page, 'Create Account'))
    await page.waitForURL(/check-mail/)
    await page.goto(linkIn(await waitForMail(site, email, '/auth/confirm'), '/auth/confirm'))
    await press(button(page, /^Confirm/))
    await expectHeading(page, 'Complete Your Subscription')
    await expectOn(page.locator('dialog')).toContainText(`Pat Doe ${email} https://example.com/`)

    await press(button(page, 'Complete Purchase'))
    await expectOn(page.getByText('$697 a month, after a 30-day trial')).toBeVisible()
    expect(await prospectsFor(email)).toMatchObject([{ lead_status: 'checkout_initiated' }])
    await press(button(page, 'Decline the card'))
    await expectOn(page.getByRole('alert')).toHaveText('The card was declined.')
    // Until it hears of the refusal, the site calls the payment pending.
    await site.polar.webhooks.sent()
    await press(link(page, 'Back to the site'))
    await press(button(page, 'Complete Purchase'))
    await press(button(page, 'Leave it processing'))
    await expectHeading(page, 'Your Payment Is Pending')
    await check()
    await page.goto(site.polar.checkouts.at(-1).url)
    await press(button(page, /^Pay$/))

    await expectHeading(page, 'Welcome to Enterprise Protection')
    expect(page.url()).not.toContain('token')
    await expectOn(link(page, 'Schedule Onboarding Call')).toHaveAttribute('href', '/book')
    await expectOn(link(page, 'Close and return')).toBeVisible()
    const zip = await link(page, 'Download and Install Plugin').getAttribute('href')
    expect(zip).toMatch(/^\/downloads\/\w+\/audit-plugin.zip$/)
    expect((await fetch(site.url + zip)).headers.get('content-type')).toBe('application/zip')
    await check()
    await page.reload()

    await press(link(page, 'your account'))
    await expectOn(page.locator('#billing li')).toHaveText([/Trial\$697 a month. The first charge/])
    await check()
    await outboxDrained(site)
    expect(mailTo(site, email).filter(({ Subject }) => /^Welcome/.test(Subject))).toHaveLength(1)
    expect(site.polar.checkouts.filter((one) => one.customer_email === email)).toHaveLength(1)

    await press(button(page, 'Manage Billing'))
    await press(button(page, 'Cancel at the end of the period'))
    await expectOn(page.getByText('will not renew')).toBeVisible()
    await site.polar.webhooks.sent()
    await page.goto('/account')
    await expectOn(page.locator('#billing li')).toContainText('Canceled')
  })
})
