import { expect, test } from 'vitest'
import { button, choose, fillIn, link, press, tick } from '../../dev/harness/actions'
import { mailTo, newEmail, outboxDrained, waitForMail } from '../../dev/harness/mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage, toastOn } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

const rowsFor = (email) => site.sql('SELECT * FROM audit_requests WHERE email = ?', email)

async function fillQuiz(page, email) {
  await fillIn(page, { Name: 'Pat Doe', Email: email, 'Website URL': 'example.com' })
  await choose(page.getByLabel('Industry'), 'Healthcare')
}

bothWays('requesting an audit', (js) => {
  test('stores the request, mails both sides and shows the next steps', async () => {
    const email = newEmail()
    const page = await openPage(site, { js })
    await page.goto('/')
    await press(link(page, 'Request Security Audit'))
    await fillQuiz(page, email)
    await expectAccessible(page)
    await press(button(page, 'Request Free Audit'))

    await expectOn(page.getByRole('heading', { name: 'Request Received!' })).toBeVisible()
    await expectOn(toastOn(page)).toHaveCount(js ? 1 : 0)
    await expectOn(noticeOn(page)).toContainText('Download the plugin below')
    await expectOn(noticeOn(page)).toBeFocused()
    await expectOn(page.locator('#download')).toContainText(email)
    await expectOn(page.locator('#download ol > li')).toHaveCount(7)
    await expectAccessible(page)

    expect(await rowsFor(email)).toMatchObject([
      {
        name: 'Pat Doe',
        company: null,
        website_url: 'https://example.com/',
        industry: 'Healthcare',
        uses_wordpress: 1,
        has_wp_security: 0,
        has_accessibility_measures: 0,
        opted_in: 1,
        status: 'pending',
      },
    ])
    const confirmation = await waitForMail(site, email, 'audit request')
    expect(confirmation.HtmlBody).toContain('24-48 hours')
    expect((await waitForMail(site, OWNER_EMAIL, email)).ReplyTo).toBe(email)
  })

  test('names what is missing, and keeps the text and an unticked default', async () => {
    const email = newEmail()
    const page = await openPage(site, { js })
    await page.goto('/audit')
    await fillIn(page, { Company: 'Example Health', Email: email })
    await tick(page.getByLabel('Our site runs on WordPress'), false)
    await tick(page.getByLabel('Send me occasional'), false)
    await press(button(page, 'Request Free Audit'))

    await expectOn(noticeOn(page)).toContainText('Please fill email, website and industry.')
    if (js) await expectOn(toastOn(page)).toContainText('Missing information')
    await expectOn(noticeOn(page)).toBeFocused()
    await expectOn(page).toHaveTitle(/^Error: /)
    await expectOn(page.getByLabel('Website URL')).toHaveAccessibleDescription(
      /Please enter a valid website URL/,
    )
    await expectOn(page.getByLabel('Company')).toHaveValue('Example Health')
    await expectOn(page.getByLabel('Send me occasional')).not.toBeChecked()
    await expectAccessible(page)

    await press(link(page, 'Please enter a valid website URL'))
    await expectOn(page.getByLabel('Website URL')).toBeFocused()
    await fillQuiz(page, email)
    await press(button(page, 'Request Free Audit'))
    await page.waitForURL(/stage=received/)
    expect(await rowsFor(email)).toMatchObject([{ uses_wordpress: 0, opted_in: 0 }])
  })

  test('a double click, a reload and Back with a second press store one request', async () => {
    const email = newEmail()
    const page = await openPage(site, { js })
    await page.goto('/audit')
    await fillQuiz(page, email)
    await tick(page.getByLabel('Send me occasional'), false)
    await button(page, 'Request Free Audit').dblclick()
    await page.waitForURL(/stage=received/)
    await page.reload()

    await page.goBack()
    await expectOn(page.getByLabel('Email', { exact: true })).toHaveValue(email)
    await expectOn(page.getByLabel('Send me occasional')).not.toBeChecked()
    await press(button(page, 'Request Free Audit'))
    await page.waitForURL(/stage=received/)

    await outboxDrained(site)
    expect(await rowsFor(email)).toHaveLength(1)
    expect(mailTo(site, email)).toHaveLength(1)
  })
})
