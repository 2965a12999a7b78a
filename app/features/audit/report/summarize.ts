import { plural } from '~/platform/text'
import { GROUPS, type GroupId } from '../rules/groups'
import type { Severity } from '../rules/rule'
import type { CheckResult, Report } from './report'

const list = new Intl.ListFormat('en-US')

export const groupName = (id: GroupId) => GROUPS.find((group) => group.id === id)?.name ?? id

export const ofSeverity = ({ findings }: Report, severity: Severity) =>
  findings.filter((finding) => finding.severity === severity)

export function headlineOf(report: Report) {
  const critical = ofSeverity(report, 'critical').length
  const high = ofSeverity(report, 'high').length
  if (!report.grade.overall) return 'The scan could not check this site'
  if (critical) return `${plural(critical, 'problem needs', 'problems need')} action within a day`
  if (high) return `${plural(high, 'problem needs', 'problems need')} action this week`
  return report.findings.length ? 'We found nothing urgent' : 'Every check that ran has passed'
}

/** What the findings mean, for someone who will read no further. */
export function takeawaysOf({ findings, grade }: Report) {
  const serious = findings.filter(({ severity }) => severity === 'critical' || severity === 'high')
  const isSerious = (...groups: GroupId[]) => serious.some(({ group }) => groups.includes(group))
  // The first release's reports do not mark a break-in, and are read as they were written.
  const looksHacked = findings.some(({ breakIn, severity, group }) =>
    grade.method ? breakIn : severity === 'critical' && ['malware', 'integrity'].includes(group),
  )
  const count = (id: GroupId) => findings.filter(({ group }) => group === id).length
  const unchecked = list.format(grade.unchecked.map((id) => groupName(id).toLowerCase()))

  return [
    looksHacked &&
      'There are signs that someone has tampered with the site. Treat it as compromised until they are explained.',
    !looksHacked &&
      isSerious('malware', 'integrity') &&
      'Some files are altered or out of place. A developer should confirm who did that.',
    count('vulnerabilities') > 0 &&
      `${plural(count('vulnerabilities'), 'piece of software has', 'pieces of software have')} flaws that are public knowledge.`,
    isSerious('exposure') && 'Files that should be private are within reach of strangers.',
    isSerious('currency') && 'Parts of the site are missing updates, or no longer get any.',
    isSerious('hardening') && 'Some settings make a break-in easier, or its damage worse.',
    count('accessibility') > 0 &&
      `Visitors with disabilities meet ${plural(count('accessibility'), 'kind of barrier', 'kinds of barrier')} on the pages we tested.`,
    serious.length === 0 &&
      findings.length > 0 &&
      'What remains is routine work that fits into the coming month.',
    grade.unchecked.length > 0 &&
      `This picture is partial. Most or all of these could not be checked: ${unchecked}.`,
  ].filter((sentence) => sentence !== false)
}

export function tallyOf(checks: CheckResult[]) {
  const count = (status: CheckResult['status']) =>
    checks.filter((it) => it.status === status).length
  return { failed: count('fail'), passed: count('pass'), notChecked: count('not_checked') }
}

/** Each reason once, with the checks that it stopped or limited. */
export function gapsOf({ checks }: Report) {
  const byReason = new Map<string, CheckResult[]>()
  for (const check of checks) {
    for (const reason of check.gaps) byReason.set(reason, [...(byReason.get(reason) ?? []), check])
  }
  return [...byReason].map(([reason, affected]) => ({ reason, affected }))
}
