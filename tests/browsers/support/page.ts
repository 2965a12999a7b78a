import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { By, Key, type WebElement } from 'selenium-webdriver'
import { expect, vi } from 'vitest'
import type { Session, Size } from './engine'

const WAIT = { timeout: 20_000, interval: 100 }

const CONTROLS = 'a[href], button, summary'

/** Runs in the page: the first such element that is shown, and whose text starts with this. */
function findByText(selector: string, start: string) {
  return [...document.querySelectorAll(selector)].find(
    (element) =>
      element.checkVisibility() &&
      !element.closest('[inert]') &&
      element.textContent?.replace(/\s+/g, ' ').trim().startsWith(start),
  )
}

/** Runs in the page: whether it has loaded and, if it is one that hydrates, React has it. */
function isSettled() {
  const { script, hydrated } = document.documentElement.dataset
  return document.readyState === 'complete' && (script === undefined || hydrated !== undefined)
}

/** What a visitor does and sees. WebDriver waits for nothing, so poll whatever is read. */
export function pageOf(session: Session, origin: string) {
  const { driver } = session

  const evaluate = <Args extends unknown[], Result>(
    run: (...args: Args) => Result,
    ...args: Args
  ) => driver.executeScript<Awaited<Result>>(run, ...args)

  async function settled() {
    await vi.waitFor(async () => expect(await evaluate(isSettled), 'settled').toBe(true), WAIT)
    await session.watchForErrors?.()
  }

  function find(selector: string, text = '') {
    return vi.waitFor(async () => {
      await settled()
      const found = await driver.executeScript<WebElement | null>(findByText, selector, text)
      if (!found) throw new Error(`No ${selector} "${text}" at ${await driver.getCurrentUrl()}`)
      return found
    }, WAIT)
  }

  const field = async (label: string) =>
    driver.executeScript<WebElement>('return arguments[0].control', await find('label', label))

  /** A driver scrolls only to the window's edge, where the bar or a toast can take the click. */
  const center = (element: WebElement) =>
    driver.executeScript(
      'arguments[0].scrollIntoView({ block: "center", behavior: "instant" })',
      element,
    )

  async function click(element: WebElement) {
    await center(element)
    await element.click()
  }

  const text = (selector: string) =>
    evaluate((css) => document.querySelector<HTMLElement>(css)?.innerText, selector)

  return {
    evaluate,
    settled,
    find,
    field,
    text,
    heading: () => text('h1'),
    notice: () => text('[data-notice]'),
    url: async () => (await driver.getCurrentUrl()).replace(origin, ''),
    value: async (label: string) => (await field(label)).getAttribute('value'),
    isTicked: async (label: string) => (await field(label)).isSelected(),
    cookieNames: async () => (await driver.manage().getCookies()).map(({ name }) => name),
    count: (selector: string) => evaluate((css) => document.querySelectorAll(css).length, selector),
    isShown: (selector: string) => driver.findElement(By.css(selector)).isDisplayed(),
    hasFocus: (selector: string) =>
      evaluate((css) => Boolean(document.activeElement?.matches(css)), selector),
    /** The accessible name of what has focus, as the browser computes it. */
    focusedName: () => driver.switchTo().activeElement().getAccessibleName(),

    async goto(url: string) {
      await driver.get(new URL(url, origin).href)
      await settled()
    },
    back: () => driver.navigate().back(),
    /** Presses a button or follows a link, found by the start of its text. */
    press: async (name: string, within = 'main') =>
      click(await find(`${within} :is(${CONTROLS})`, name)),
    pressKey: (key: string) => driver.actions().sendKeys(key).perform(),
    /** Clicks the label of a checkbox or a radio button. */
    toggle: async (label: string) => click(await find('label', label)),
    async fillIn(values: Record<string, string>) {
      for (const [label, typed] of Object.entries(values)) {
        const input = await field(label)
        if (await input.getAttribute('value')) await input.sendKeys(Key.chord(Key.CONTROL, 'a'))
        await input.sendKeys(typed)
      }
    },
    async choose(label: string, option: string) {
      const select = await field(label)
      await center(select)
      await select.findElement(By.xpath(`.//option[.="${option}"]`)).click()
    },
    async setViewport(size: Size) {
      await session.setViewport(size)
      await expect.poll(() => evaluate(() => innerWidth)).toBe(size.width)
    },
    async screenshot(file: string) {
      await mkdir(dirname(file), { recursive: true })
      await writeFile(file, await driver.takeScreenshot(), 'base64')
    },
  }
}

export type Page = ReturnType<typeof pageOf>
