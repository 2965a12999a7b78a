import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type Axe from 'axe-core'
import type { Page } from 'playwright'
import { AUDIT_LOG, problemsIn, type Findings } from './findings'

type Matcher = (element: Element, virtual: Axe.VirtualNode) => boolean

declare const axe: typeof Axe & {
  utils: { getRule: (id: string) => { matches: Matcher } }
  /** Ours: the elements that the contrast rules skip. */
  repeats: Set<Element>
}

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

const WCAG_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
const CONTRAST_RULES = ['color-contrast', 'color-contrast-enhanced']

// The next three run inside the page, so each stands alone.

function skipRepeatsIn(ruleIds: string[]) {
  axe.repeats = new Set()
  for (const id of ruleIds) {
    const rule = axe.utils.getRule(id)
    const { matches } = rule
    rule.matches = (element, virtual) => !axe.repeats.has(element) && matches(element, virtual)
  }
}

/**
 * Contrast is most of axe's work. Of texts that look the same, as do all their ancestors, it judges
 * two: the first may be over the glow, and the last scrolled out of its frame, where axe cannot tell.
 */
function findRepeats() {
  const looks = new Map<Element | null, string>()
  const groups = new Map<string, Element[]>()
  for (const element of document.querySelectorAll('html, body, body *')) {
    const { color, background, opacity, fontSize, fontWeight, position } = getComputedStyle(element)
    const look = [
      ...[looks.get(element.parentElement), element.tagName, element.getAttribute('class')],
      ...[color, background, opacity, fontSize, fontWeight, position],
      element.checkVisibility({ visibilityProperty: true }),
      element.matches(':disabled, [aria-disabled=true], [inert]'),
    ].join()
    looks.set(element, look)
    // axe gives no verdict on a symbol or a single character, so neither may stand for others.
    const hasWords = [...element.childNodes].some(
      (node) => node instanceof Text && /\w\w/.test(node.data),
    )
    if (hasWords) groups.set(look, [...(groups.get(look) ?? []), element])
  }
  axe.repeats = new Set([...groups.values()].flatMap((group) => group.slice(1, -1)))
}

/**
 * By criterion, for each rule that had something to judge. It returns only text, because axe's whole
 * result is slow to copy out of the page.
 */
async function judge(rules: Axe.RunOptions) {
  // Frames hold other companies' pages.
  const results = await axe.run({ ...rules, resultTypes: ['violations'], iframes: false })
  const findings: Findings = {}
  for (const rule of [...results.passes, ...results.violations]) {
    const criteria = rule.tags.flatMap(
      (tag) => /^wcag(\d)(\d)(\d+)$/.exec(tag)?.slice(1).join('.') ?? [],
    )
    const problems = (results.violations.includes(rule) ? rule.nodes : []).map(
      (node) => `axe ${rule.id}: ${node.html.slice(0, 160)} (${node.failureSummary})`,
    )
    for (const criterion of criteria.length > 0 ? criteria : ['advice']) {
      findings[`axe ${criterion}`] = [...(findings[`axe ${criterion}`] ?? []), ...problems]
    }
  }
  return findings
}

const ALL: Axe.RunOnly = { type: 'tag', values: [...WCAG_TAGS, 'wcag2aaa', 'best-practice'] }

const RULE_SETS = {
  all: { runOnly: ALL },
  // For a mail and a part of wp-admin, whose landmarks and link colors are not all ours.
  wcag: { runOnly: { type: 'tag', values: WCAG_TAGS } },
  colors: { runOnly: { type: 'rule', values: [...CONTRAST_RULES, 'link-in-text-block'] } },
  'all but contrast': {
    runOnly: ALL,
    rules: Object.fromEntries(CONTRAST_RULES.map((id) => [id, { enabled: false }])),
  },
} satisfies Record<string, Axe.RunOptions>

export async function axeFindings(page: Page, rules: keyof typeof RULE_SETS) {
  // Once for each document, where AxeBuilder would load it twice for each run.
  if (await page.evaluate(() => typeof axe === 'undefined' || !axe.repeats)) {
    await page.evaluate(SOURCE)
    await page.evaluate(skipRepeatsIn, CONTRAST_RULES)
  }
  // The full audit judges every text.
  if (!AUDIT_LOG && rules !== 'all but contrast') await page.evaluate(findRepeats)
  return page.evaluate(judge, RULE_SETS[rules])
}

export const axeProblems = async (page: Page, onlyContrast = false) =>
  problemsIn(await axeFindings(page, onlyContrast ? 'colors' : 'all'))
