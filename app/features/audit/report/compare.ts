import { coveredBy, isView, softwareTarget, viewTarget, withoutOverruled } from '../rules/targets'
import type { Changes, CheckResult, Finding, FindingSummary, Report } from './report'

type Results = Pick<Report, 'findings' | 'checks' | 'scope' | 'software'>

const summarize = ({ id, title, severity }: Finding): FindingSummary => ({ id, title, severity })

const factsOf = ({ evidence, vulnerabilities }: Finding) => [
  ...evidence,
  ...vulnerabilities.map(({ id }) => id),
]

/** The first release's reports do not say how a page was tested, so the stronger way is assumed. */
const targetsOf = ({ targets, pages }: Finding) =>
  targets ?? pages.map((path) => viewTarget('desktop', path))

const verifiedIn = ({ scope }: Results) => coveredBy(scope.verified ?? [])

function viewsOf({ scope, checks }: Results) {
  const hadBrowser = checks.some(
    ({ id, status }) => id === 'axe-color-contrast' && status !== 'not_checked',
  )
  const way = hadBrowser ? 'desktop' : 'markup'
  return new Set(scope.views ?? scope.pages.map((path) => viewTarget(way, path)))
}

/**
 * For a finding of one scan: whether the other scan put each of its targets to the same test. A
 * finding also goes, or comes, when a check sees less or more, and that is no change to the site.
 */
function testedBy(other: Results, own: Results) {
  const ownChecks = new Map(own.checks.map((check) => [check.id, check]))
  const reaches = new Map(other.checks.map((it) => [it.id, reachOf(it, ownChecks.get(it.id))]))
  const views = viewsOf(other)
  // A file is judged more strictly where checksums show that it is not the plugin's own.
  const [hadChecksums, hasChecksums] = [verifiedIn(other), verifiedIn(own)]
  const isAlike = (target: string) =>
    isView(target) ? views.has(target) : hadChecksums(target) === hasChecksums(target)

  return (finding: Finding): boolean[] => {
    const reach = reaches.get(finding.check)
    if (!reach) return [false]
    const targets = targetsOf(finding)
    if (targets.length === 0) return [reach.sawAsMuch]

    const tested = targets.map((it) => !reach.isUnseen(it) && isAlike(it))
    // What the evidence leaves out could be among the unseen.
    return finding.omitted > 0 ? [...tested, reach.sawAll] : tested
  }
}

/** What a check saw, beside the same check in the other scan. Null if they cannot be compared. */
function reachOf({ status, test, gaps, unseen }: CheckResult, counterpart?: CheckResult) {
  if (status === 'not_checked' || test !== counterpart?.test) return null
  const knownGaps = new Set(counterpart?.gaps)
  const hasNewGap = gaps.some((gap) => !knownGaps.has(gap))
  return {
    sawAll: (unseen ?? gaps).length === 0,
    sawAsMuch: !hasNewGap || unseen?.length === 0,
    isUnseen: unseen ? coveredBy(unseen) : () => hasNewGap,
  }
}

/** The same version with fewer records means that the feed changed, not the site. */
function sameVersions(previous: Results, current: Results) {
  const before = new Map(previous.software?.map((it) => [softwareTarget(it), it.installed]))
  const same = current.software?.filter((it) => before.get(softwareTarget(it)) === it.installed)
  return new Set(same?.map(softwareTarget))
}

export function compareWith(previous: Report, current: Results): Changes {
  const before = new Map(previous.findings.map((finding) => [finding.id, finding]))
  const stillOpen = new Set(current.findings.map(({ id }) => id))
  const [testedNow, testedBefore] = [testedBy(current, previous), testedBy(previous, current)]
  const notUpdated = sameVersions(previous, current)

  // A file that today's rules put under another check is still there.
  const stillListed = new Set(current.findings.flatMap(({ evidence }) => evidence))
  const hasMoved = ({ targets, evidence }: Finding) =>
    !targets && evidence.some((item) => stillListed.has(item))

  const isFixed = (finding: Finding) =>
    !hasMoved(finding) &&
    testedNow({ ...finding, targets: withoutOverruled(targetsOf(finding)) }).every(Boolean) &&
    !(finding.group === 'vulnerabilities' && notUpdated.has(finding.targets?.[0] ?? ''))
  const isNew = (finding: Finding) => testedBefore(finding).some(Boolean)

  function hasChanged(finding: Finding) {
    const earlier = before.get(finding.id)
    // The first release's evidence names no barriers, so only the pages can be compared.
    if (earlier && finding.barriers && !earlier.barriers) {
      return finding.pages.some((path) => !earlier.pages.includes(path))
    }
    const known = earlier && new Set(factsOf(earlier))
    return !!known && factsOf(finding).some((fact) => !known.has(fact))
  }

  const gone = previous.findings.filter(({ id }) => !stillOpen.has(id))
  const come = current.findings.filter(({ id }) => !before.has(id))
  return {
    since: previous.scannedAt,
    previousScore: previous.grade.overall,
    fixed: gone.filter(isFixed).map(summarize),
    new: come.filter(isNew).map(summarize),
    firstSeen: come.filter((finding) => !isNew(finding)).map(summarize),
    changed: current.findings.filter(hasChanged).map(summarize),
    notRechecked: gone.filter((finding) => !isFixed(finding)).map(summarize),
  }
}
