import { plural } from '~/platform/text'
import type { TestedPage } from '../scan/tested-pages'
import { AXE_FAMILIES, TENTATIVE_AXE_RULES } from './axe-rules'
import { failWith, NotChecked, type Facts, type Rule, type RuleResult } from './rule'
import { viewSubject } from './subjects'

const PAGE_KINDS = { home: 'Home page', search: 'Search results', post: 'Post', page: 'Page' }

const BROWSER_PROBLEMS = {
  no_javascript: 'JavaScript was off in the administrator’s browser',
  framing_blocked: 'the site does not allow its pages in a frame',
  failed: 'the page or the test did not load in the browser',
}

const where = (pages: TestedPage[], total: number) =>
  pages.length === total ? 'the sampled pages' : pages.map(({ path }) => path).join(', ')

function whyNotRun(pages: TestedPage[], total: number) {
  const causes = new Set(pages.map((page) => BROWSER_PROBLEMS[page.browser_problem ?? 'failed']))
  return `The browser test did not run on ${where(pages, total)}: ${[...causes].join(', and ')}.`
}

const viewOf = ({ engine, path }: TestedPage) =>
  viewSubject(engine === 'axe' ? 'desktop' : 'markup', path)

/** Every page that was tested, in each way that it was. */
export function testedViews({ has, read }: Facts) {
  const pages = has('accessibility') ? read('accessibility').pages : []
  return pages.filter(({ engine }) => engine !== 'none').map(viewOf)
}

function evaluate(facts: Facts, id: string): RuleResult {
  const { pages } = facts.read('accessibility')
  if (pages.length === 0) throw new NotChecked('The scan holds no public page.')

  const evidence: string[] = []
  const failing: TestedPage[] = []
  const undecided: TestedPage[] = []
  const untested: TestedPage[] = []
  for (const page of pages) {
    const violation = page.violations.find(({ rule }) => rule === id)
    if (violation) {
      const summary = `${PAGE_KINDS[page.kind]} ${page.path}: ${plural(violation.count, 'element')}`
      failing.push(page)
      evidence.push([summary, ...violation.selectors].join('\n'))
    } else if (page.undecided.includes(id)) undecided.push(page)
    else if (!page.passed.includes(id)) untested.push(page)
  }

  const gaps = untested.length > 0 ? [whyNotRun(untested, pages.length)] : []
  if (undecided.length > 0) {
    gaps.push(`The result on ${where(undecided, pages.length)} needs a person’s judgment.`)
  }
  if (undecided.length + untested.length === pages.length) throw new NotChecked(gaps.join(' '))
  return {
    ...failWith(evidence, {
      pages: failing.map(({ path }) => path),
      subjects: failing.map(viewOf),
    }),
    gaps,
    unseen: [...undecided, ...untested].map(viewOf),
    coverage: 1 - untested.length / pages.length,
  }
}

export const accessibilityRules: Rule[] = AXE_FAMILIES.flatMap(({ severity, why, fix, rules }) =>
  Object.entries(rules).map(([id, [title, ...criteria]]) => {
    const isTentative = TENTATIVE_AXE_RULES.includes(id)
    return {
      id: `axe-${id}`,
      expects: id,
      severity: isTentative ? 'low' : severity,
      title,
      why,
      fix: isTentative ? `This rule can be wrong, so look first. ${fix}` : fix,
      criteria,
      evaluate: (facts) => evaluate(facts, id),
    }
  }),
)
