import { coveredBy, isView, viewTarget } from '../rules/targets'
import type { CheckResult, Finding, Results } from './report'

/** The first release's reports do not say how a page was tested, so the stronger way is assumed. */
export const targetsOf = ({ targets, pages }: Finding) =>
  targets ?? pages.map((path) => viewTarget('desktop', path))

/** Whether a scan had checksums for a file. A plugin that the other scan lacks makes no difference. */
function verifiedIn({ scope }: Results, other: Results) {
  const installed = new Set(other.software?.map(({ slug }) => slug))
  const isInBoth = (folder: string) => installed.has(folder.split('/').at(-2) ?? '')
  return coveredBy(scope.verified?.filter(isInBoth) ?? [])
}

export function viewsOf({ scope, checks }: Pick<Results, 'scope' | 'checks'>) {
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
export function testedBy(other: Results, own: Results) {
  const ownChecks = new Map(own.checks.map((check) => [check.id, check]))
  const reaches = new Map(other.checks.map((it) => [it.id, reachOf(it, ownChecks.get(it.id))]))
  const views = viewsOf(other)
  // A file is judged more strictly where checksums show that it is not the plugin's own.
  const [hadChecksums, hasChecksums] = [verifiedIn(other, own), verifiedIn(own, other)]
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
