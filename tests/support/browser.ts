import type { Browser, BrowserContextOptions, Page } from 'playwright'
import { expect as playwrightExpect } from 'playwright/test'
import { afterAll, describe, expect, onTestFinished } from 'vitest'
import { launchChromium } from '../../dev/harness/chromium'
import { setScripts } from '../../dev/harness/scripts-switch'

/** Playwright's `expect`, which waits: `await expectOn(locator).toBeVisible()`. */
export const expectOn = playwrightExpect.configure({ timeout: 20_000 })

let browser: Promise<Browser> | undefined

afterAll(async () => {
  await (await browser)?.close()
  browser = undefined
})

type Options = BrowserContextOptions & {
  js?: boolean
  /** Console errors that this test causes on purpose. Any other fails it. */
  expectedErrors?: RegExp
}

const VIEWPORT = { width: 1280, height: 800 }

async function newPage(site: { url: string }, options: BrowserContextOptions = {}) {
  browser ??= launchChromium()
  const context = await (
    await browser
  ).newContext({ baseURL: site.url, viewport: VIEWPORT, ...options })
  context.setDefaultTimeout(20_000)
  const page = await context.newPage()

  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(String(error)))
  page.on('console', (message) => {
    // Chromium also reports a rejected form's status, which is no fault.
    const isStatus = /status of (4\d\d|5\d\d)/.test(message.text())
    if (message.type() === 'error' && !isStatus) errors.push(message.text())
  })
  return { page, errors }
}

/** A page in a fresh browser profile, closed when the test ends. */
export async function openPage(site: { url: string }, options: Options = {}): Promise<Page> {
  const { js = true, expectedErrors, ...rest } = options
  const { page, errors } = await newPage(site, { javaScriptEnabled: js, ...rest })
  if (!js) await setScripts(page, false)
  onTestFinished(async () => {
    await page.context().close()
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([])
  })
  return page
}

/**
 * For many short tests in a row. The function that it returns gives each the same tab, with no
 * cache and no cookies. That keeps Chromium's process warm, and axe compiled.
 */
export function reusedPage(site: { url: string }) {
  async function open() {
    const tab = await newPage(site)
    const session = await tab.page.context().newCDPSession(tab.page)
    await session.send('Network.enable')
    await session.send('Network.setCacheDisabled', { cacheDisabled: true })
    return tab
  }
  let tab: ReturnType<typeof open> | undefined

  return async () => {
    const { page, errors } = await (tab ??= open())
    await page.context().clearCookies()
    await page.setViewportSize(VIEWPORT)
    await page.emulateMedia({ colorScheme: 'light' })
    onTestFinished(() => expect(errors.splice(0)).toEqual([]))
    return page
  }
}

/** Runs the same scenarios with JavaScript on and off. */
export function bothWays(name: string, scenarios: (js: boolean) => void) {
  describe(`${name}, JavaScript on`, () => scenarios(true))
  describe(`${name}, JavaScript off`, () => scenarios(false))
}

export const noticeOn = (page: Page) => page.locator('[data-notice]')

export const toastOn = (page: Page) => page.getByRole('group', { name: 'Notification' })
