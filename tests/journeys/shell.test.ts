import { expect, test } from 'vitest'
import { button, fillIn, link, press } from '../../dev/harness/actions'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage, toastOn } from '../support/browser'
import { linesOfWords } from '../support/lines-of-words'
import { useSite } from '../support/use-site'

const site = useSite()

const PHONE = { width: 320, height: 640 }
const ZOOMED = { width: 320, height: 256 }

const DARK = 'rgb(7, 12, 13)'
const LIGHT = 'rgb(250, 250, 246)'
const expectCanvas = (page, color) =>
  expectOn(page.locator('html')).toHaveCSS('background-color', color)

bothWays('the shell', (js) => {
  test('the theme follows the system until it is chosen, and the choice lasts', async () => {
    const page = await openPage(site, { js, colorScheme: 'light' })
    await page.goto('/resources?category=security')
    await expectCanvas(page, LIGHT)
    await page.emulateMedia({ colorScheme: 'dark' })
    await expectCanvas(page, DARK)

    await press(button(page, 'Switch to light theme'))
    await expectCanvas(page, LIGHT)
    await expectOn(page).toHaveURL('/resources?category=security')
    // The server sends the choice in the HTML, so nothing can flash.
    await expect
      .poll(async () => (await page.request.get('/')).text())
      .toContain('data-theme="light"')
  })

  test('the skip link is first, and leads into the page', async () => {
    const page = await openPage(site, { js })
    await page.goto('/')
    await page.keyboard.press('Tab')
    await expectOn(page.getByRole('link', { name: 'Skip to main content' })).toBeFocused()
    await page.keyboard.press('Enter')
    await page.keyboard.press('Tab')
    await expectOn(page.getByRole('link', { name: 'Request Security Audit' })).toBeFocused()
  })

  test('the menu opens on a phone, and is closed after a link is chosen', async () => {
    const page = await openPage(site, { js, viewport: { width: 360, height: 700 } })
    const industries = page.getByRole('navigation', { name: 'Main' }).getByText('Industries')
    await page.goto('/')
    await expectOn(industries).toBeHidden()
    await press(button(page, 'Menu'))
    await expectOn(industries).toBeVisible()
    await expectAccessible(page, { thorough: true })
    if (!(await industries.isVisible())) await press(button(page, 'Menu'))
    await press(industries)
    await page.waitForURL('/industries')
    await expectOn(industries).toBeHidden()
  })

  test('the menu shows when it is opened without moving focus, as by voice', async () => {
    const page = await openPage(site, { js, viewport: PHONE })
    const menu = page.locator('#menu')
    await page.goto('/start-now')
    await expectOn(page.locator('h1')).toBeFocused()
    await button(page, 'Menu').dispatchEvent('click')
    await expectOn(menu).toBeVisible()
    await expectOn(menu).toHaveCSS('opacity', '1')

    // It still gets out of the way of a control that takes focus.
    await page.getByRole('radio').first().focus()
    if (!js) return expectOn(menu).toHaveCSS('opacity', '0')
    await expectOn(menu).toBeHidden()
    await button(page, 'Menu').dispatchEvent('click')
    await expectOn(menu).toBeVisible()
    await expectOn(menu).toHaveCSS('opacity', '1')
  })

  test('one answer of the FAQ is open at most', async () => {
    const page = await openPage(site, { js })
    await page.goto('/#faq')
    const [first, second] = await page.locator('#faq summary').all()
    await press(first)
    await press(second)
    await expectOn(page.locator('#faq details[open]')).toHaveText([/Restoration starts/])
    await press(second)
    await expectOn(page.locator('#faq details[open]')).toHaveCount(0)
  })

  test('the bar is opaque past 20 px, and always with no script', async () => {
    const page = await openPage(site, { js, colorScheme: 'dark' })
    const bar = page.getByRole('banner')
    await page.goto('/')
    const atTop = js ? 'rgba(0, 0, 0, 0)' : DARK
    await expectOn(bar).toHaveCSS('background-color', atTop)
    await page.evaluate(() => scrollTo(0, 21))
    await expectOn(bar).toHaveCSS('background-color', DARK)
    // Checked on the way back, where the color has to change.
    await page.evaluate(() => scrollTo(0, 20))
    await expectOn(bar).toHaveCSS('background-color', atTop)
  })

  test('an unknown path is a 404 page with a way home', async () => {
    const page = await openPage(site, { js })
    expect((await page.goto('/no/such/page')).status()).toBe(404)
    await expectOn(page.getByRole('heading', { level: 1 })).toHaveText('Oops! Page not found')
    await expectOn(page.getByRole('link', { name: 'Return to Home' })).toHaveAttribute('href', '/')
    await expectAccessible(page)
  })
})

test('switching the theme keeps the scroll position, the text and the focus', async () => {
  const page = await openPage(site, { colorScheme: 'dark' })
  await page.goto('/contact')
  await fillIn(page, { Name: 'Pat' })
  await page.evaluate(() => scrollTo(0, 300))
  const { x, y } = await button(page, 'Switch to light theme').boundingBox()
  await page.mouse.click(x + 10, y + 10)
  await expectOn(button(page, 'Switch to dark theme')).toBeFocused()
  expect(await page.evaluate(() => scrollY)).toBe(300)
  await expectOn(page.getByLabel('Name')).toHaveValue('Pat')
})

test('a toast leaves after five seconds unless it is hovered or focused; its notice stays', async () => {
  const page = await openPage(site)
  await page.clock.install()
  await page.goto('/contact')
  await press(button(page, 'Send Message'))
  await toastOn(page).hover()
  await page.clock.runFor(6000)
  await button(page, 'Dismiss notification').focus()
  await page.mouse.move(0, 0)
  await page.clock.runFor(6000)
  await expectOn(toastOn(page)).toBeVisible()

  await noticeOn(page).focus()
  await page.clock.runFor(5000)
  expect(await toastOn(page).count()).toBe(0)
  await expectOn(noticeOn(page)).toBeVisible()
})

test('with no script, errors stand apart, and each leads to its field with the label in view', async () => {
  const page = await openPage(site, { js: false, viewport: PHONE })
  await page.goto('/audit')
  await press(button(page, 'Request Free Audit'))
  const errors = noticeOn(page).getByRole('listitem')
  await expectOn(errors.nth(1)).toHaveCSS('border-top-width', '1px')
  const [first, second] = await Promise.all(
    [0, 1].map((n) => errors.nth(n).locator('a').boundingBox()),
  )
  expect(second.y - first.y - first.height).toBeGreaterThanOrEqual(12)

  for (const [size, error, label] of [
    [PHONE, 'valid email address', 'Email'],
    [ZOOMED, 'valid website URL', 'Website URL'],
  ]) {
    await page.setViewportSize(size)
    await press(link(page, error))
    const field = page.getByLabel(label, { exact: true })
    await expectOn(field).toBeFocused()
    await expectOn(field).toBeInViewport({ ratio: 1 })
    const bar = await page.getByRole('banner').boundingBox()
    const { y } = await page.locator('label').getByText(label, { exact: true }).boundingBox()
    expect(y).toBeGreaterThanOrEqual(Math.max(0, bar.y + bar.height))
  }
})

test.for([
  '/fix-wordpress-malware-infection',
  '/wordpress-backup-solution-automated',
  '/wordpress-maintenance-checklist-business',
  '/audit/sample-report',
])('no command on %s breaks inside an option', async (path) => {
  const page = await openPage(site, { viewport: PHONE })
  await page.goto(path)
  await page.locator('main details').evaluateAll((all) => all.forEach((it) => (it.open = true)))
  for (const width of [320, 340, 360, 390]) {
    await page.setViewportSize({ ...PHONE, width })
    const options = await linesOfWords(page.getByRole('main'), /(?<!\S)--?[a-zA-Z][\w=-]*/)
    expect(options).not.toEqual([])
    expect(options.filter(({ lines }) => lines > 1)).toEqual([])
  }
})
