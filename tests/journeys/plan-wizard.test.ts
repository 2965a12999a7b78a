import { expect, test } from 'vitest'
import { createUser, signIn } from '../../dev/harness/accounts'
import { button, fillIn, link, press, tick } from '../../dev/harness/actions'
import { waitForMail } from '../../dev/harness/mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { expectAccessible } from '../support/accessibility'
import { forcedColorProblems } from '../support/accessibility/forced-colors'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { linesOfWords } from '../support/lines-of-words'
import { useSite } from '../support/use-site'

const site = useSite()

const expectHeading = (page, text) => expectOn(page.locator('h1')).toHaveText(text)

bothWays('the plan wizard', (js) => {
  test('orders a plan through Back, Enter and reload, then pays from the account', async () => {
    const user = await createUser(site)
    const page = await openPage(site, { js })
    // The markup is the same both ways, so one pass checks it.
    const check = async () => js && expectAccessible(page)

    await page.goto('/start-now?plan=fortress')
    await expectOn(page.getByRole('radio', { name: 'Fortress' })).toBeChecked()
    await expectOn(page.getByText('MOST POPULAR')).toBeVisible()
    await tick(page.getByRole('radio', { name: 'Sentinel' }))
    await expectOn(page.getByText('RECOMMENDED')).toBeVisible()
    await expectOn(page.getByText('MOST POPULAR')).toBeHidden()
    await check()
    await press(button(page, 'Continue'))

    await expectHeading(page, 'Your Business Details')
    await expectOn(page.locator('h1')).toBeFocused()
    await expectOn(page.locator('[aria-current=step]')).toContainText('Your Details')
    await fillIn(page, { 'Business name': 'Example Health', Email: 'half-typed' })
    await press(button(page, 'Back'))
    await expectOn(page.getByRole('radio', { name: 'Sentinel' })).toBeChecked()
    await press(button(page, 'Continue'))
    await expectOn(page.getByLabel('Email')).toHaveValue('half-typed')
    await press(button(page, 'Continue to Review'))
    await expectOn(noticeOn(page)).toContainText('Contact name is required')
    await expectAccessible(page)

    await fillIn(page, { 'Contact name': 'Pat Doe', Email: user.email, 'Number of websites': '99' })
    await page.getByLabel('Number of websites').press('Enter')
    await expectHeading(page, 'Almost There!')
    await expectOn(noticeOn(page)).toContainText('We changed the number of websites to 5')
    await check()
    await page.reload()
    await press(link(page, 'Change your details'))
    await expectOn(page.getByLabel('Number of websites')).toHaveValue('5')
    await check()
    await page.goBack()

    await press(button(page, 'Confirm Subscription'))
    await expectOn(noticeOn(page)).toContainText('You must accept the terms and conditions')
    await check()
    await tick(page.getByLabel('I accept the'))
    await press(button(page, 'Confirm Subscription'))
    await expectOn(noticeOn(page)).toContainText(
      "Subscription complete!You're all set with the Sentinel plan. We'll be in touch shortly!",
    )
    expect(new URL(page.url()).pathname).toBe('/')
    expect((await waitForMail(site, user.email, 'Sentinel')).TextBody).toContain('$2,500 a month')
    await waitForMail(site, OWNER_EMAIL, user.email)

    await press(link(page, 'Pay from your account'))
    await page.waitForURL(/\/auth/)
    await signIn(page, user)
    await check()
    await press(link(page, 'Review and Pay'))
    await expectHeading(page, 'Pay for Your Plan')
    await check()
    await press(button(page, 'Complete Purchase'))
    await expectOn(page.getByText('Sentinel: $2,500 a month', { exact: true })).toBeVisible()
    await press(button(page, 'Leave it processing'))
    await expectHeading(page, 'Your Payment Is Pending')
    await check()
    site.polar.succeed(site.polar.checkouts.at(-1))
    await press(link(page, 'Check Again'))

    await expectOn(noticeOn(page)).toContainText('Your plan has started')
    await expectOn(page.locator('#billing li')).toHaveText([/Sentinel planActive\$2,500 a month/])
    expect(
      await site.sql('SELECT status, website_count FROM plan_requests WHERE email = ?', user.email),
    ).toEqual([{ status: 'active', website_count: 5 }])
  })
})

test('the three steps look different in forced colors, and large text breaks none', async () => {
  const page = await openPage(site, {
    forcedColors: 'active',
    viewport: { width: 320, height: 640 },
  })
  await page.goto('/start-now')
  await press(button(page, 'Continue'))
  await expectHeading(page, 'Your Business Details')
  const steps = page.locator('ol:has([aria-current=step])')
  const looks = await steps.locator('li').evaluateAll((all) =>
    all.map((step) => {
      const { borderTopStyle, textDecorationLine } = getComputedStyle(step)
      return `${borderTopStyle} ${textDecorationLine}`
    }),
  )
  expect(new Set(looks).size).toBe(3)
  expect(await forcedColorProblems(page)).toEqual([])

  for (const size of ['100%', '125%', '200%']) {
    await page.evaluate((value) => (document.documentElement.style.fontSize = value), size)
    expect(await linesOfWords(steps, /Confirmation/)).toEqual([{ word: 'Confirmation', lines: 1 }])
  }
})
