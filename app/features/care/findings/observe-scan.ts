import { updatedBetween } from '~/features/audit/report/equal-tests'
import type { Finding, Report } from '~/features/audit/report/report'
import { coveredBy, isView } from '~/features/audit/rules/targets'
import type { Fate, Observation } from './update-ledger.server'

interface Context {
  at: Date
  previous?: Report
  /** A newer feed was matched while the scan was being judged. */
  isFeedStale: boolean
}

const idsOf = (findings: { id: string }[] = []) => new Set(findings.map(({ id }) => id))

/** What a report means for the ledger. It calls fixed only what the report could test again. */
export function observeScan(report: Report, { at, previous, isFeedStale }: Context): Observation {
  const checks = new Map(report.checks.map((check) => [check.id, check]))
  const [fixed, notRechecked] = [idsOf(report.changes?.fixed), idsOf(report.changes?.notRechecked)]
  const changed = idsOf(report.changes?.changed)
  const isOtherPlugin = previous !== undefined && previous.scope.plugin !== report.scope.plugin
  const updated = updatedBetween(previous?.software ?? [], report.software)
  const views = new Set(report.scope.views)
  const isVerified = coveredBy(report.scope.verified)
  const wasVerified = coveredBy(previous?.scope.verified ?? [])
  const lostChecksums = (target: string) => wasVerified(target) && !isVerified(target)

  function wasSeen(finding: Finding, target: string) {
    const { unseen, gaps = [] } = checks.get(finding.check) ?? {}
    return unseen ? !coveredBy(unseen)(target) : gaps.length === 0
  }

  const sawEach = (finding: Finding, isTested: (target: string) => boolean) =>
    finding.targets.length > 0 &&
    finding.omitted === 0 &&
    finding.targets.every((target) => isTested(target) && wasSeen(finding, target))

  /** Checksums vouched for these files last time, so an outage at wordpress.org gets one scan to pass. */
  function isDoubtful({ id, breakIn, targets }: Finding) {
    const known = previous?.findings.find((one) => one.id === id)?.targets ?? []
    const added = targets.filter((target) => !known.includes(target))
    return !breakIn && added.length > 0 && added.every(lostChecksums)
  }

  // A feed can open such a finding between two reports, so their comparison does not know it.
  function fateOfFlaw(finding: Finding): Fate {
    if (!sawEach(finding, () => true)) return 'open'
    if (finding.targets.every((it) => updated.has(it))) return 'fixed'
    return isFeedStale ? 'open' : 'dropped'
  }

  /** Whether what a finding has lost is gone from the site, and not just out of this scan's sight. */
  function sawAllOf(finding: Finding) {
    if (finding.group === 'vulnerabilities') return !isFeedStale && sawEach(finding, () => true)
    // The sample of pages changes with each new post.
    if (finding.group === 'accessibility') return false
    const { unseen = [], gaps = [] } = checks.get(finding.check) ?? {}
    return unseen.length + gaps.length === 0 && !finding.targets.some(lostChecksums)
  }

  const doubtful = idsOf(report.findings.filter(isDoubtful))
  return {
    at,
    findings: report.findings
      .filter(({ id }) => !doubtful.has(id))
      .map((one) =>
        one.vulnerabilities.length > 0 ? { ...one, copyrights: report.copyrights } : one,
      ),
    fateOf(finding) {
      if (fixed.has(finding.id)) return 'fixed'
      if (doubtful.has(finding.id) || checks.get(finding.check)?.status === 'not_checked')
        return 'open'
      if (finding.group === 'vulnerabilities') return fateOfFlaw(finding)
      // It may have moved to other pages in scans that stored no report.
      if (sawEach(finding, (target) => isView(target) && views.has(target))) return 'fixed'
      if (sawEach(finding, isVerified)) return 'dropped'
      return notRechecked.has(finding.id) ? 'open' : 'dropped'
    },
    // A report counts a barrier on another page as a change, which the ledger does not.
    isReworded: ({ id, group }) => isOtherPlugin && (group === 'accessibility' || !changed.has(id)),
    // What was removed and comes back is news again.
    isGone: (finding, mark) =>
      finding.omitted === 0 &&
      (mark.startsWith('file:')
        ? wasSeen(finding, mark) && !lostChecksums(mark)
        : sawAllOf(finding)),
  }
}
