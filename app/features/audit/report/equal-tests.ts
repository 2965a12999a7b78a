import { coveredBy, isView, softwareTarget } from '../rules/targets'
import type { CheckResult, Finding, Results, SoftwareVersion } from './report'

/** The software that has changed version or gone. Any other's flaw can only have left the feed. */
export function updatedBetween(earlier: SoftwareVersion[], current: SoftwareVersion[]) {
  const versions = new Map(current.map((row) => [softwareTarget(row), row.installed]))
  const updated = earlier.filter((row) => versions.get(softwareTarget(row)) !== row.installed)
  return new Set(updated.map(softwareTarget))
}

/** Whether a scan had checksums for a file. A plugin that the other scan lacks makes no difference. */
function verifiedIn({ scope }: Results, other: Results) {
  const installed = new Set(other.software.map(({ slug }) => slug))
  const isInBoth = (folder: string) => installed.has(folder.split('/').at(-2) ?? '')
  return coveredBy(scope.verified.filter(isInBoth))
}

/**
 * For a finding of one scan: whether the other scan put each of its targets to the same test. A
 * finding also goes, or comes, when a check sees less or more, and that is no change to the site.
 */
export function testedBy(other: Results, own: Results) {
  const ownChecks = new Map(own.checks.map((check) => [check.id, check]))
  const reaches = new Map(other.checks.map((it) => [it.id, reachOf(it, ownChecks.get(it.id))]))
  const views = new Set(other.scope.views)
  const superseded = [...own.scope.superseded, ...other.scope.superseded]
  // A file is judged more strictly where checksums show that it is not the plugin's own.
  const [hadChecksums, hasChecksums] = [verifiedIn(other, own), verifiedIn(own, other)]
  const isAlike = (target: string) =>
    isView(target) ? views.has(target) : hadChecksums(target) === hasChecksums(target)

  return (finding: Finding): boolean[] => {
    const reach = reaches.get(finding.check)
    if (!reach || superseded.includes(finding.check)) return [false]
    const { targets } = finding
    if (targets.length === 0) return [reach.sawAsMuch]

    const tested = targets.map((it) => !reach.isUnseen(it) && isAlike(it))
    // What the evidence leaves out could be among the unseen.
    return finding.omitted > 0 ? [...tested, reach.sawAll] : tested
  }
}

/** What a check saw, beside the same check in the other scan. Null if it did not run. */
function reachOf({ status, gaps, unseen }: CheckResult, counterpart?: CheckResult) {
  if (status === 'not_checked') return null
  const knownGaps = new Set(counterpart?.gaps)
  const hasNewGap = gaps.some((gap) => !knownGaps.has(gap))
  return {
    sawAll: (unseen ?? gaps).length === 0,
    sawAsMuch: !hasNewGap || unseen?.length === 0,
    isUnseen: unseen ? coveredBy(unseen) : () => hasNewGap,
  }
}
