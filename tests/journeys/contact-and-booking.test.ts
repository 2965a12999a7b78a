import { afterAll, expect, test } from 'vitest'
import { button, fillIn, link, press } from '../../dev/harness/actions'
import { prospectFields } from '../../dev/harness/forms'
import { newEmail, waitForMail } from '../../dev/harness/mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { listenOnLoopback, sendHtml } from '../../dev/stand-ins/loopback'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage, toastOn } from '../support/browser'
import { useSite } from '../support/use-site'

const calendar = await listenOnLoopback((_request, response) =>
  sendHtml(response, '<h1>Pick a time</h1>'),
)
afterAll(calendar.close)

const site = useSite({ CALENDAR_URL: `${calendar.url}/intro?month=2027-01` })

bothWays('getting in touch', (js) => {
  test('a message is stored and reaches the owner as text', async () => {
    const email = newEmail()
    const message = '<b>Two</b> sites.\nCan you help?'
    const page = await openPage(site, { js })
    await page.goto('/contact')
    await fillIn(page, { Name: 'Pat Doe', Message: message })
    await press(button(page, 'Send Message'))
    await expectOn(noticeOn(page)).toContainText('Please enter a valid email address')
    await expectOn(page.getByLabel('Message')).toHaveValue(message)
    await expectAccessible(page)

    await fillIn(page, { Email: email })
    await press(button(page, 'Send Message'))
    await expectOn(noticeOn(page)).toContainText('Message sent')
    await expectOn(toastOn(page)).toHaveCount(js ? 1 : 0)
    await expectAccessible(page)

    expect(await site.sql('SELECT * FROM enquiries WHERE email = ?', email)).toMatchObject([
      { message },
    ])
    const mail = await waitForMail(site, OWNER_EMAIL, email)
    expect(mail.HtmlBody).toContain('&lt;b&gt;Two&lt;/b&gt;')
    expect(mail.TextBody).toContain('<b>Two</b> sites.')
  })

  test('a call-back request is stored and reaches the owner', async () => {
    const email = newEmail()
    const phone = '+44 (0)20 7946 0000 ext. 12'
    const page = await openPage(site, { js })
    await page.goto('/contact')
    await press(link(page, 'Book a Call'))
    await fillIn(page, { Phone: phone })
    await press(button(page, 'Request a Call'))
    await expectOn(noticeOn(page)).toContainText('Name must be at least 2 characters')
    await expectAccessible(page)

    await fillIn(page, { Name: 'Pat Doe', Email: email })
    await press(button(page, 'Request a Call'))
    await expectOn(noticeOn(page)).toContainText('Call requested')
    await expectOn(toastOn(page)).toHaveCount(js ? 1 : 0)

    const rows = await site.sql('SELECT * FROM callback_requests WHERE email = ?', email)
    expect(rows).toMatchObject([{ name: 'Pat Doe', phone }])
    expect((await waitForMail(site, OWNER_EMAIL, email)).TextBody).toContain(phone)
  })
})

test('the calendar is embedded under the policy and linked, with what we know', async () => {
  const page = await openPage(site)
  await page.request.post('/free-trial', { form: prospectFields({ email: 'pat+wp@example.com' }) })
  await page.goto('/book')
  await expectOn(link(page, 'Open the booking calendar')).toHaveAttribute(
    'href',
    `${calendar.url}/intro?month=2027-01&name=Pat%20Doe&email=pat%2Bwp%40example.com`,
  )
  await page.locator('iframe').scrollIntoViewIfNeeded()
  await expectOn(page.frameLocator('iframe').getByText('Pick a time')).toBeVisible()
})
