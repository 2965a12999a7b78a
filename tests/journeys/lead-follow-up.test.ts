import { afterAll, expect, test } from 'vitest'
import { createUser, giveSession } from '../../dev/harness/accounts'
import { button, fillIn, link, press } from '../../dev/harness/actions'
import { newEmail, waitForMail } from '../../dev/harness/mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { listenOnLoopback, sendHtml } from '../../dev/stand-ins/loopback'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

// Its link has a slash too many, so the visitor arrives through a redirect.
const blog = await listenOnLoopback((_request, response) =>
  sendHtml(
    response,
    `<main><a href="${site.url}/plans/?utm_source=blog&amp;utm_campaign=spring">Our host</a></main>`,
  ),
)
afterAll(blog.close)

/** Returns the text of the owner's mail. */
async function sendMessage(page) {
  const email = newEmail()
  await page.goto('/contact')
  await fillIn(page, { Name: 'Pat Doe', Email: email, Message: 'Can you help with two sites?' })
  await press(button(page, 'Send Message'))
  await expectOn(noticeOn(page)).toContainText('Message sent')
  return (await waitForMail(site, OWNER_EMAIL, email)).TextBody
}

bothWays('following up', (js) => {
  test('a link from another site is known pages later, and not for the next visitor', async () => {
    const page = await openPage(site, { js })
    // Under this name it is another site.
    await page.goto(`http://localhost:${blog.port}/post`)
    await press(link(page, 'Our host'))
    await page.waitForURL('**/plans?*')
    await page.goto('/')
    await page.goto('/trust')
    expect(await sendMessage(page)).toContain(
      'Campaign source: blog\nCampaign: spring\nFirst page: /plans\nReferring site: localhost\n',
    )

    const next = await openPage(site, { js })
    await next.goto('/plans')
    expect(await sendMessage(next)).not.toMatch(/Campaign|First page/)
  })

  test('staff take a call, find it due, and clear its date', async () => {
    const name = js ? 'Fern Scripted' : 'Fern Plain'
    const page = await openPage(site, { js })
    await giveSession(page, site, await createUser(site, { staff: true }))
    await page.goto('/admin')
    await press(link(page, 'Add a Call'))
    await fillIn(page, { Name: name, Note: 'Wants a quote' })
    // Typed keys would go into the date's parts in the browser's own order.
    const date = page.getByLabel('Date of the next step')
    await date.fill('2024-05-06')
    await press(button(page, 'Add Lead'))
    await expectOn(noticeOn(page)).toContainText('Enter a phone number or an email address')
    if (js) await expectAccessible(page)
    await fillIn(page, { Phone: '5550100' })
    await press(button(page, 'Add Lead'))
    await expectOn(noticeOn(page)).toContainText('Lead added')
    if (js) await expectAccessible(page)

    await page.goto('/admin?status=due')
    await expectOn(link(page, name)).toContainText('Next step due since May 6, 2024')
    if (js) await expectAccessible(page)
    await press(link(page, name))
    await expectOn(date).toHaveValue('2024-05-06')
    if (js) {
      await date.press('Backspace')
      await press(button(page, 'Save'))
      await expectOn(noticeOn(page)).toContainText('Enter the whole date')
      await date.fill('2024-05-06')
    }
    await date.fill('')
    await press(button(page, 'Save'))
    await expectOn(noticeOn(page)).toContainText('There is no date for a next step')
    await expectOn(page.getByRole('main')).toContainText('Next step cleared')
  })
})
