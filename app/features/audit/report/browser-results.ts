// A scheduled scan has no browser, so its report carries the last browser test forward.
import { viewTarget } from '../rules/targets'
import { isAccessibility } from './grade'
import type { BrowserResults, CheckResult, Finding, Report } from './report'

type Results = Pick<Report, 'scope' | 'checks' | 'findings'>

const browserViews = ({ scope }: Results) =>
  scope.views.filter((view) => !view.startsWith(viewTarget('markup', '')))

/** The browser test to carry into a scan, if the scan has none of its own. */
export function browserResultsFor(scan: Results, previous: Report): BrowserResults | null {
  if (browserViews(scan).length > 0) return null
  if (previous.browserResults) return previous.browserResults
  const views = browserViews(previous)
  if (views.length === 0) return null
  return {
    testedAt: previous.scannedAt,
    isGraded: Boolean(previous.grade.accessibility),
    views,
    checks: previous.checks.filter(({ group }) => isAccessibility(group)),
    findings: previous.findings.filter(({ group }) => isAccessibility(group)),
  }
}

/** What the markup shows that it did not when the browser ran, which is all that can be new. */
function newInMarkup(markup: Finding, check: CheckResult, carried?: Finding): Finding | null {
  const known = new Set([...(carried?.targets ?? []), ...(check.unseen ?? [])])
  const isNewPage = (path: string) => !known.has(viewTarget('markup', path))
  const fresh = markup.evidence.flatMap((name, index) => {
    const barrier = markup.barriers?.[index]
    const pages = barrier?.pages.filter(({ path }) => isNewPage(path)) ?? []
    const isNew = barrier && pages.length > 0 && !carried?.evidence.includes(name)
    return isNew ? { name, barrier: { ...barrier, pages } } : []
  })
  if (fresh.length === 0) return null
  const pages = [...new Set(fresh.flatMap(({ barrier }) => barrier.pages.map(({ path }) => path)))]
  return {
    ...markup,
    evidence: fresh.map(({ name }) => name),
    barriers: fresh.map(({ barrier }) => barrier),
    targets: pages.map((path) => viewTarget('markup', path)),
    pages,
  }
}

const joined = (carried: Finding, fresh: Finding): Finding => ({
  ...carried,
  evidence: [...carried.evidence, ...fresh.evidence],
  barriers: carried.barriers && [...carried.barriers, ...(fresh.barriers ?? [])],
  targets: [...carried.targets, ...fresh.targets],
  pages: [...new Set([...carried.pages, ...fresh.pages])],
})

/** The browser's findings all stay, and the markup rules can only add to them. */
export function withBrowserResults(scan: Results, browser: BrowserResults): Results {
  const merged = scan.checks.map((own) => {
    const isOfCheck = ({ check }: Finding) => check === own.id
    const findings = scan.findings.filter(isOfCheck)
    const check = browser.checks.find(({ id, status }) => id === own.id && status !== 'not_checked')
    if (!check) return { check: own, findings }

    const carried = browser.findings.find(isOfCheck)
    const fresh = findings[0] && newInMarkup(findings[0], check, carried)
    const finding = carried && fresh ? joined(carried, fresh) : (carried ?? fresh)
    return finding
      ? { check: { ...check, status: 'fail' as const }, findings: [finding] }
      : { check, findings: [] }
  })
  return {
    scope: { ...scan.scope, views: [...browser.views, ...scan.scope.views] },
    checks: merged.map(({ check }) => check),
    findings: merged.flatMap(({ findings }) => findings),
  }
}
