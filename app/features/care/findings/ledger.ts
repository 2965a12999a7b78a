// The ledger holds each finding from when it opens until it closes. Reports say what one scan saw.
import { steadyEvidence } from '~/features/audit/report/compare'
import type { Finding } from '~/features/audit/report/report'
import type { CopyrightNotice } from '~/features/audit/rules/advisory'
import { SEVERITIES } from '~/features/audit/rules/rule'
import { causesOf } from '~/features/audit/rules/targets'
import type { FindingRecord } from '~/platform/db/generated/client'
import { formatList } from '~/platform/text'

export const URGENT = ['critical', 'high']

/** A finding can stay open for years, while its evidence changes with each release of a plugin. */
const MAX_SEEN = 500

/** A vulnerability record may be shown only with its copyright notices. */
export type OpenFinding = Finding & { copyrights?: CopyrightNotice[] }

export const isUrgent = ({ severity }: { severity: string }) => URGENT.includes(severity)

export type UrgentCounts = { critical: number; high: number }

export const countUrgent = (findings: { severity: string }[]): UrgentCounts => ({
  critical: findings.filter(({ severity }) => severity === 'critical').length,
  high: findings.filter(({ severity }) => severity === 'high').length,
})

/** Such as ["1 critical", "2 high"]. */
export const urgentParts = (counts: UrgentCounts) =>
  (['critical', 'high'] as const).flatMap((name) => (counts[name] ? `${counts[name]} ${name}` : []))

/** Goes beside any count of urgent findings, which leaves these out. Null if there are none. */
export function expectedNote(counts: UrgentCounts) {
  const parts = urgentParts(counts)
  return parts.length > 0 ? `${formatList(parts)} marked as expected` : null
}

export const findingIn = ({ content }: Pick<FindingRecord, 'content'>): OpenFinding | null =>
  content === null ? null : JSON.parse(content)

const flawsOf = ({ vulnerabilities }: Finding) =>
  vulnerabilities.filter(({ uncertain }) => !uncertain).map(({ id }) => `flaw:${id}`)

/** People are told when such a finding opens, and when it is fixed. */
export const isAlarming = (finding: Finding) => isUrgent(finding) || flawsOf(finding).length > 0

const evidenceOf = (finding: Finding) => steadyEvidence(finding).map((line) => `evidence:${line}`)

/** What it is about. The words can change, as with each new release, while that stays the same. */
function subjectsOf(finding: Finding) {
  const causes = causesOf(finding)
  return causes.length > 0 ? causes : evidenceOf(finding)
}

/** Its own and every lower one, so that a fall in severity is nothing new. */
const severitiesOf = ({ severity }: Finding) =>
  SEVERITIES.slice(SEVERITIES.indexOf(severity)).map((name) => `severity:${name}`)

const marksOf = (finding: Finding) => [
  ...severitiesOf(finding),
  ...flawsOf(finding),
  ...subjectsOf(finding),
  ...evidenceOf(finding),
]

/** What a scan can tell of a finding that is still open. */
export interface Insight {
  /** Whether something that it no longer lists is known to be gone, and so may be forgotten. */
  isGone?(finding: Finding, mark: string): boolean
  /** Whether it is the same as before, in the words of another version of the plugin. */
  isReworded?(finding: Finding): boolean
}

/** How an open finding differs from all that it has been. */
export function revise(row: FindingRecord, now: Finding, { isGone, isReworded }: Insight) {
  const before = findingIn(row)
  const earlier: string[] = JSON.parse(row.seen)
  const reworded = isReworded?.(now) ? [...subjectsOf(now), ...evidenceOf(now)] : []
  const known = new Set([...earlier, ...(before ? marksOf(before) : []), ...reworded])
  const isNew = (mark: string) => !known.has(mark)

  const hasGrown =
    [...severitiesOf(now), ...subjectsOf(now)].some(isNew) || now.omitted > (before?.omitted ?? 0)
  const hasNewFlaw = flawsOf(now).some(isNew)
  const hasReturned =
    Boolean(row.expectedAt) && (hasGrown || hasNewFlaw || evidenceOf(now).some(isNew))
  const current = new Set(marksOf(now))
  return {
    hasReturned,
    isNews: hasNewFlaw || (isUrgent(now) && (hasGrown || hasReturned)),
    seen: [...known].filter((mark) => !current.has(mark) && !isGone?.(now, mark)).slice(-MAX_SEEN),
  }
}
