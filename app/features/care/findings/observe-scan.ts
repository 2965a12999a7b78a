import type { Finding, Report } from '~/features/audit/report/report'
import { coveredBy, softwareTarget } from '~/features/audit/rules/targets'
import type { Fate, Observation } from './update-ledger.server'

interface Context {
  at: Date
  previous?: Report
  /** A newer feed was matched while the scan was being judged. */
  isFeedStale: boolean
}

const versionsIn = (report?: Report) =>
  new Map(report?.software?.map((row) => [softwareTarget(row), row.installed]))

const idsOf = (findings: { id: string }[] = []) => new Set(findings.map(({ id }) => id))

/** What a report means for the ledger. It calls fixed only what the report could test again. */
export function observeScan(report: Report, { at, previous, isFeedStale }: Context): Observation {
  const checks = new Map(report.checks.map((check) => [check.id, check]))
  const [fixed, notRechecked] = [idsOf(report.changes?.fixed), idsOf(report.changes?.notRechecked)]
  const [versions, earlierVersions] = [versionsIn(report), versionsIn(previous)]

  function wasSeen(finding: Finding, target: string) {
    const { unseen, gaps = [] } = checks.get(finding.check) ?? {}
    return unseen ? !coveredBy(unseen)(target) : gaps.length === 0
  }

  // A feed can open such a finding between two reports, so their comparison does not know it.
  function fateOfFlaw(finding: Finding): Fate {
    const [target] = finding.targets ?? []
    if (!target) return 'dropped'
    if (!wasSeen(finding, target)) return 'open'
    if (versions.get(target) !== earlierVersions.get(target)) return 'fixed'
    return isFeedStale ? 'open' : 'dropped'
  }

  return {
    at,
    findings: report.findings.map((finding) =>
      finding.vulnerabilities.length > 0 ? { ...finding, copyrights: report.copyrights } : finding,
    ),
    fateOf(finding) {
      if (fixed.has(finding.id)) return 'fixed'
      if (checks.get(finding.check)?.status === 'not_checked') return 'open'
      if (finding.group === 'vulnerabilities') return fateOfFlaw(finding)
      return notRechecked.has(finding.id) ? 'open' : 'dropped'
    },
    // A file that was removed and comes back is news again.
    isGone: (finding, mark) =>
      mark.startsWith('file:') && finding.omitted === 0 && wasSeen(finding, mark),
  }
}
