import { appendFileSync } from 'node:fs'
import type { Page } from 'playwright'
import { expect } from 'vitest'
import { hasScriptsOff, settled, withScripts } from '../scripts-switch'
import { axeProblems } from './axe'
import { focusProblems } from './focus-walk'
import { forcedColorProblems } from './forced-colors'
import * as layout from './layout'
import { structureProblems } from './structure'
import { htmlProblems } from './valid-html'

/** Set by `npm run audit:a11y`, to the file that lists each state that was checked. */
const AUDIT_LOG = process.env.A11Y_AUDIT

const DESKTOP = { width: 1280, height: 800 }
const PHONE = { width: 320, height: 640 }
const ZOOMED_400_PERCENT = { width: 320, height: 256 }

/** Every rule in the first theme. A theme changes only colors, so those alone in the second. */
async function axeInBothThemes(page: Page, first: 'dark' | 'light') {
  await page.emulateMedia({ colorScheme: first, reducedMotion: 'reduce' })
  const problems = await axeProblems(page)
  await page.emulateMedia({ colorScheme: first === 'dark' ? 'light' : 'dark' })
  return [...problems, ...(await axeProblems(page, true))]
}

async function atSize(page: Page, size: typeof DESKTOP, firstTheme: 'dark' | 'light') {
  await page.setViewportSize(size)
  const problems = [
    ...(await axeInBothThemes(page, firstTheme)),
    ...(await page.evaluate(layout.overflowProblems)),
    ...(await page.evaluate(layout.targetProblems)),
  ]
  await page.evaluate(layout.setTextSpacing, true)
  problems.push(
    ...(await page.evaluate(layout.overflowProblems)).map((text) => `spaced out, ${text}`),
  )
  await page.evaluate(layout.setTextSpacing, false)
  return problems.map((problem) => `${size.width} px: ${problem}`)
}

async function everyCheck(page: Page) {
  const problems = [
    ...(await page.evaluate(structureProblems)),
    ...(await atSize(page, PHONE, 'light')),
    ...(await atSize(page, DESKTOP, 'dark')),
    ...(await page.evaluate(layout.motionProblems)),
    // Backward is the direction in which the fixed bar could hide something.
    ...(await focusProblems(page, 'Shift+Tab')),
  ]
  await page.setViewportSize(ZOOMED_400_PERCENT)
  await page.emulateMedia({ forcedColors: 'active' })
  return [
    ...problems,
    ...(await page.evaluate(layout.overflowProblems)),
    ...(await forcedColorProblems(page)),
    ...(await focusProblems(page, 'Tab')),
  ]
}

/** Leaves the size and the focus as the journey had them. */
async function inDepth(page: Page) {
  const size = page.viewportSize() ?? DESKTOP
  const focused = await page.evaluateHandle(() => document.activeElement as HTMLElement)
  const problems = await everyCheck(page)
  await page.emulateMedia({ forcedColors: 'none' })
  await page.setViewportSize(size)
  await focused.evaluate((element) => element.focus())
  return problems
}

/**
 * Call it on each distinct state of a page. It runs axe in both themes and html-validate, and in
 * the full audit (or when asked) every other check that docs/accessibility.md lists.
 */
export async function expectAccessible(page: Page, { thorough = Boolean(AUDIT_LOG) } = {}) {
  await settled(page)
  const invalid = await htmlProblems(await page.content())
  const problems = await withScripts(page, () =>
    thorough ? inDepth(page) : axeInBothThemes(page, 'dark'),
  )
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  const found = [...new Set([...invalid, ...problems])]
  if (AUDIT_LOG) {
    const state = { path: new URL(page.url()).pathname, js: !hasScriptsOff(page), found }
    appendFileSync(AUDIT_LOG, `${JSON.stringify(state)}\n`)
  }
  // Soft, so that one run reports every state of a journey.
  expect.soft(found, page.url()).toEqual([])
}
