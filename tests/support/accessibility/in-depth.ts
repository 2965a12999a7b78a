import type { Page } from 'playwright'
import type { Check, Part } from '../../../app/content/evidence/types'
import { axeFindings } from './axe'
import * as content from './content'
import { merge, type Findings } from './findings'
import { focusProblems } from './focus-walk'
import { forcedColorProblems } from './forced-colors'
import { joinedWordProblems } from './joined-words'
import * as layout from './layout'
import { listenerFindings } from './listeners'
import { structureProblems } from './structure'
import { animationProblems, styleSheetFindings } from './styles'

const DESKTOP = { width: 1280, height: 800 }
const PHONE = { width: 320, height: 640 }
const ZOOMED_400_PERCENT = { width: 320, height: 256 }

/** Shares one function's problems among several checks. The last takes whatever is left. */
function split(problems: string[], patterns: [Check, RegExp][], rest: Check): Findings {
  const checkOf = (problem: string) =>
    patterns.find(([, words]) => words.test(problem))?.[0] ?? rest
  const checks = [...patterns.map(([check]) => check), rest]
  return Object.fromEntries(
    checks.map((check) => [check, problems.filter((problem) => checkOf(problem) === check)]),
  )
}

/** Every rule in the first theme. A theme changes only colors, so those alone in the second. */
export async function inBothThemes(page: Page, first: 'dark' | 'light') {
  await page.emulateMedia({ colorScheme: first, reducedMotion: 'reduce' })
  const findings = await axeFindings(page, 'all')
  await page.emulateMedia({ colorScheme: first === 'dark' ? 'light' : 'dark' })
  return merge(findings, await axeFindings(page, 'colors'))
}

async function overflow(page: Page, part: Part) {
  const problems = await page.evaluate(layout.overflowProblems)
  // A mail's table is a list of labels and values, with no column headers to lose.
  return problems.filter((problem) => part !== 'mail' || !problem.startsWith('in a table'))
}

async function atSize(page: Page, part: Part, size: typeof DESKTOP) {
  await page.setViewportSize(size)
  const isSite = part === 'site'
  const findings = merge(
    await (isSite
      ? inBothThemes(page, size === PHONE ? 'light' : 'dark')
      : axeFindings(page, 'wcag')),
    {
      reflow: await overflow(page, part),
      'edge contrast': await page.evaluate(content.edgeContrastProblems),
      'word spacing': isSite ? await joinedWordProblems(page) : undefined,
      'large targets': isSite ? await page.evaluate(layout.targetProblems) : undefined,
    },
    await page.evaluate(content.contentFindings),
  )
  await page.evaluate(layout.setTextSpacing, true)
  findings['text spacing'] = (await overflow(page, part)).map((text) => `spaced out, ${text}`)
  await page.evaluate(layout.setTextSpacing, false)
  return Object.fromEntries(
    Object.entries(findings).map(([check, problems]) => [
      check,
      problems?.map((problem) => `${size.width} px: ${problem}`),
    ]),
  )
}

const focusFindings = async (page: Page, key: 'Tab' | 'Shift+Tab') =>
  split(
    await focusProblems(page, key),
    [
      ['focus cover', /^focus is (under|off)/],
      ['focus ring', /^(no focus ring|focus is on)/],
    ],
    'tab order',
  )

async function structureFindings(page: Page, part: Part): Promise<Findings> {
  const findings = split(
    await page.evaluate(structureProblems),
    [
      ['media', /^needs checking/],
      ['link text', /needs its context|leads to two places|opens a tab/],
      ['status messages', /notice|announce/],
    ],
    'structure',
  )
  if (part === 'site') return findings
  // The other rules are about the site's own notices and its aims at level AAA.
  return part === 'plugin'
    ? { 'status messages': await page.evaluate(content.liveRegionProblems) }
    : { 'static content': await page.evaluate(content.activeContentProblems) }
}

async function everyCheck(page: Page, part: Part) {
  // In wp-admin, the other scripts and style sheets are WordPress's.
  const ownFiles = part === 'plugin' ? '/plugins/care-audit/' : ''
  const found: Findings[] = [
    { animation: await page.evaluate(animationProblems) },
    await structureFindings(page, part),
    await page.evaluate(content.formFindings),
    await listenerFindings(page, ownFiles),
    await atSize(page, part, PHONE),
    await atSize(page, part, DESKTOP),
    await page.evaluate(styleSheetFindings, ownFiles),
    part === 'site' ? { 'reduced motion': await page.evaluate(layout.motionProblems) } : {},
    // Backward is the direction in which the fixed bar could hide something.
    await focusFindings(page, 'Shift+Tab'),
  ]
  await page.setViewportSize(ZOOMED_400_PERCENT)
  await page.emulateMedia({ forcedColors: 'active' })
  return merge(
    ...found,
    { zoom: await overflow(page, part) },
    part === 'site' ? { 'forced colors': await forcedColorProblems(page) } : {},
    await focusFindings(page, 'Tab'),
  )
}

/** Every check of one state. It leaves the size and the focus as the journey had them. */
export async function inDepth(page: Page, part: Part) {
  const size = page.viewportSize() ?? DESKTOP
  const focused = await page.evaluateHandle(() => document.activeElement as HTMLElement)
  const findings = await everyCheck(page, part)
  await page.emulateMedia({ forcedColors: 'none' })
  await page.setViewportSize(size)
  await focused.evaluate((element) => element.focus())
  return findings
}
