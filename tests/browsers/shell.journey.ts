import { Key } from 'selenium-webdriver'
import { expect, test } from 'vitest'
import { publicPaths } from '~/content/pages'
import { overflowProblems } from '../support/accessibility/layout'
import { useSite } from '../support/use-site'
import { DESKTOP, inEachBrowser, PHONE } from './support/browser'

const site = useSite()

const DARK = 'rgb(7, 12, 13)'
const LIGHT = 'rgb(250, 250, 246)'

const MAIN_PATHS = [
  ...publicPaths,
  '/managed-wordpress-security-vs-wordfence',
  '/free-trial?stage=contact',
  '/enterprise?stage=contact',
  '/audit/upload',
  '/auth',
  '/auth/sign-up',
]

const PICTURED = {
  home: '/',
  plans: '/plans',
  dialog: '/free-trial?stage=contact',
  report: '/audit/sample-report',
  form: '/audit',
}

const expectCanvas = (page, color) =>
  expect
    .poll(() => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor))
    .toBe(color)

inEachBrowser(site, ({ engine, js, open }) => {
  test('the theme switches, and the choice lasts', async () => {
    const page = await open('/resources?category=security')
    await expectCanvas(page, LIGHT)
    await page.press('Switch to dark theme', 'header')
    await expectCanvas(page, DARK)
    expect(await page.url()).toBe('/resources?category=security')
    if (js) expect(await page.focusedName()).toBe('Switch to light theme')
    await expect.poll(page.cookieNames).toContainEqual(expect.stringContaining('theme'))
    await page.press('Plans', 'header')
    await expect.poll(page.url).toBe('/plans')
    await expectCanvas(page, DARK)
  })

  test('the phone menu opens, closes with Escape, and leads to a page', async () => {
    const page = await open('/', PHONE)
    const isOpen = () => page.isShown('#menu a')
    expect(await isOpen()).toBe(false)
    await (await page.find('header button', 'Menu')).sendKeys(Key.ENTER)
    await expect.poll(isOpen).toBe(true)
    await page.pressKey(Key.TAB)
    await expect.poll(page.focusedName).toBe('Audit')
    await page.pressKey(Key.ESCAPE)
    await expect.poll(isOpen).toBe(false)
    expect(await page.focusedName()).toBe('Menu')

    await page.press('Menu', 'header')
    await page.press('Industries', '#menu')
    await expect.poll(page.url).toBe('/industries')
    await expect.poll(isOpen).toBe(false)
  })

  test('the skip link leads into the page, and one answer of the FAQ is open at most', async () => {
    const page = await open('/')
    await page.pressKey(Key.TAB)
    await expect.poll(page.focusedName).toBe('Skip to main content')
    await page.pressKey(Key.ENTER)
    await expect.poll(() => page.hasFocus('main')).toBe(true)
    await page.pressKey(Key.TAB)
    await expect.poll(page.focusedName).toBe('Request Security Audit')

    await page.press('', '#faq details')
    await page.press('', '#faq details:not([open])')
    await expect.poll(() => page.text('#faq details[open]')).toContain('Restoration starts')
    expect(await page.count('#faq details[open]')).toBe(1)
  })

  test('no main page scrolls sideways or cuts text off at 320 px', async () => {
    const page = await open('/', PHONE)
    for (const path of MAIN_PATHS) {
      await page.goto(path)
      expect(await page.heading(), path).not.toMatch(/not found/)
      expect.soft(await page.evaluate(overflowProblems), path).toEqual([])
    }
  })

  test.runIf(js)('the site’s font loads, and pictures are saved to look at', async () => {
    const page = await open('/')
    for (const size of [DESKTOP, PHONE]) {
      await page.setViewport(size)
      for (const [name, path] of Object.entries(PICTURED)) {
        await page.goto(path)
        await expect
          .poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status)))
          .toContain('loaded')
        await page.screenshot(`reports/browsers/${engine}-${name}-${size.width}.png`.toLowerCase())
      }
    }
  })
})
