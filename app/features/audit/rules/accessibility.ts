import type { Results, TestedPage } from '../scan/tested-pages'
import { AXE_FAMILIES, TENTATIVE_AXE_RULES } from './axe-rules'
import { groupBarriers, labelOf } from './barrier'
import { failWith, NotChecked, type Facts, type Rule, type RuleResult } from './rule'
import { viewTarget } from './targets'

const BROWSER_PROBLEMS = {
  no_javascript: 'JavaScript was off in the administrator’s browser',
  framing_blocked: 'the site does not allow its pages in a frame',
  failed: 'the page or the test did not load in the browser',
  scheduled: 'a scheduled scan has no browser',
}

const STAND_INS = {
  sign_in: 'a sign-in page',
  other_page: 'another page, such as a holding page,',
}

const where = (pages: TestedPage[], total: number) =>
  pages.length === total ? 'the sampled pages' : pages.map(labelOf).join(', ')

function whyNotRun(pages: TestedPage[], total: number) {
  const causes = new Set(pages.map((page) => BROWSER_PROBLEMS[page.browser_problem ?? 'failed']))
  return `The browser test did not run on ${where(pages, total)}: ${[...causes].join(', and ')}.`
}

function whyUntested(untested: TestedPage[], total: number) {
  const replaced = Object.entries(STAND_INS).flatMap(([standIn, words]) => {
    const pages = untested.filter(({ stand_in }) => stand_in === standIn)
    return pages.length > 0 ? [`Visitors get ${words} in place of ${where(pages, total)}.`] : []
  })
  const rest = untested.filter(({ stand_in }) => !stand_in)
  return rest.length > 0 ? [...replaced, whyNotRun(rest, total)] : replaced
}

interface View extends Results {
  page: TestedPage
  target: string
  onPhone: boolean
}

/** The tests that a page is judged by: the browser's two, or else that of its markup. */
function viewsOf(page: TestedPage): View[] {
  const { engine, path, phone } = page
  if (engine === 'none') return []
  const target = viewTarget(engine === 'axe' ? 'desktop' : 'markup', path)
  const own = { ...page, page, target, onPhone: false }
  return phone ? [own, { ...phone, page, target: viewTarget('phone', path), onPhone: true }] : [own]
}

const markupOf = ({ path }: TestedPage) => viewTarget('markup', path)

/** Every page that was tested, in each way that it was. */
export function testedViews({ has, read }: Facts) {
  const pages = has('accessibility') ? read('accessibility').pages : []
  return [
    ...pages.flatMap(viewsOf).map(({ target }) => target),
    ...pages.filter(({ markup }) => markup).map(markupOf),
  ]
}

function evaluate(facts: Facts, id: string): RuleResult {
  const { pages } = facts.read('accessibility')
  if (pages.length === 0) throw new NotChecked('The scan holds no public page.')

  const views = pages
    .flatMap(viewsOf)
    .map((view) => ({ ...view, violations: view.violations.filter(({ rule }) => rule === id) }))
  const failed = views.filter(({ violations }) => violations.length > 0)
  const rest = views.filter(({ violations }) => violations.length === 0)
  const passed = rest.filter((it) => it.passed.includes(id) && !it.undecided.includes(id))
  const pagesOf = (some: View[]) => pages.filter((page) => some.some((it) => it.page === page))

  const failing = pagesOf(failed)
  const undecided = pagesOf(rest.filter((it) => it.undecided.includes(id)))
  const tested = [...failing, ...undecided, ...pagesOf(passed)]
  const untested = pages.filter((page) => !tested.includes(page))
  const noPhone = pages.filter(({ phone }) => phone === null)

  const gaps = whyUntested(untested, pages.length)
  if (noPhone.length > 0) {
    gaps.push(`The test at phone width did not run on ${where(noPhone, pages.length)}.`)
  }
  if (undecided.length > 0) {
    gaps.push(`The result on ${where(undecided, pages.length)} needs a person’s judgment.`)
  }
  if (failed.length + passed.length === 0) throw new NotChecked(gaps.join(' '))

  // The browser overrules the markup rules, but what they still find has not been fixed.
  const inMarkup = ({ markup }: TestedPage) => markup?.failed.includes(id)
  const overruled = pages.filter((page) => inMarkup(page) && !failing.includes(page))
  const targetsOf = (some: View[]) => some.map(({ target }) => target)
  const barriers = groupBarriers(failed)
  return {
    ...failWith([...barriers.keys()], {
      barriers: [...barriers.values()],
      pages: failing.map(({ path }) => path),
      targets: [...targetsOf(failed), ...failing.filter(inMarkup).map(markupOf)],
    }),
    gaps,
    unseen: [...targetsOf(rest.filter((it) => !passed.includes(it))), ...overruled.map(markupOf)],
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
