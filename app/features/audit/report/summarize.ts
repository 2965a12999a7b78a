import { formatList, plural } from '~/platform/text'
import { GROUPS, type GroupId } from '../rules/groups'
import type { Severity } from '../rules/rule'
import { isAccessibility, isSecurity } from './grade'
import type { CheckResult, Finding, FindingSummary, Report } from './report'

export const groupName = (id: GroupId) => GROUPS.find((group) => group.id === id)?.name ?? id

export const ofSeverity = ({ findings }: Report, severity: Severity) =>
  findings.filter((finding) => finding.severity === severity)

export function headlineOf(report: Report) {
  const causes = (severity: Severity) =>
    ofSeverity(report, severity).filter(({ sameCauseAs }) => !sameCauseAs).length
  const [critical, high] = [causes('critical'), causes('high')]
  if (critical) return `${plural(critical, 'problem needs', 'problems need')} action within a day`
  if (high) return `${plural(high, 'problem needs', 'problems need')} action this week`
  if (!report.grade.overall) return 'The scan could check too little to give a grade'
  return report.findings.length ? 'We found nothing urgent' : 'Every check that ran has passed'
}

function aboutVulnerabilities(findings: Finding[]) {
  const all = findings.filter(({ group }) => group === 'vulnerabilities')
  const certain = all.filter(({ uncertain }) => !uncertain).length
  const open = all.filter(({ openToAnyone }) => openToAnyone).length
  const doubtful = all.length - certain
  const pieces = (count: number) => plural(count, 'piece of software', 'pieces of software')
  const sentences = [
    certain > 0 && `Published flaws affect ${pieces(certain)}.`,
    open > 0 && `In ${certain === 1 ? 'it' : `${open} of them`}, a flaw needs no sign-in.`,
    doubtful > 0 && `We could not tell whether published flaws apply to ${pieces(doubtful)}.`,
  ]
  return all.length > 0 && sentences.filter(Boolean).join(' ')
}

/** What the findings mean, for someone who will read no further. */
export function takeawaysOf({ findings, grade }: Report) {
  const serious = findings.filter(({ severity }) => severity === 'critical' || severity === 'high')
  const seriousIn = (...groups: GroupId[]) => serious.filter(({ group }) => groups.includes(group))
  const suspectCode = seriousIn('malware', 'integrity')
  const looksHacked = suspectCode.some(({ severity }) => severity === 'critical')
  const exposed = seriousIn('exposure')
  const canReach = exposed.every(({ uncertain }) => uncertain) ? 'may be able to' : 'can'
  const barriers = findings.filter(({ group }) => group === 'accessibility').length
  const unchecked = formatList(grade.unchecked.map((id) => groupName(id).toLowerCase()))

  return [
    looksHacked &&
      'There are signs that someone has tampered with the site. Treat it as compromised until they are explained.',
    !looksHacked &&
      suspectCode.length > 0 &&
      'Some code is altered or out of place. That can have an honest cause, so ask a developer to explain it.',
    aboutVulnerabilities(findings),
    exposed.length > 0 && `Strangers ${canReach} reach files that should be private.`,
    seriousIn('currency').length > 0 && 'Some software is missing updates, or no longer gets any.',
    seriousIn('hardening').length > 0 &&
      'Some settings make an attack easier, or its damage worse.',
    barriers > 0 &&
      `Automated tests found ${plural(barriers, 'kind', 'kinds')} of barrier to visitors with disabilities.`,
    serious.length === 0 &&
      findings.length > 0 &&
      'What we found is routine work that fits into the coming month.',
    grade.unchecked.length > 0 &&
      `This picture is partial. Half or more of the checks could not run for: ${unchecked}.`,
  ].filter((sentence) => sentence !== false)
}

const FIRST_ACTIONS = 3

/** The most urgent findings that each call for something different, and are not in doubt. */
export function firstActions(findings: Finding[]) {
  const actions: Finding[] = []
  for (const finding of findings) {
    if (actions.length === FIRST_ACTIONS) break
    const isRepeat = finding.sameCauseAs || actions.some(({ fix }) => fix === finding.fix)
    if (!isRepeat && !(finding.uncertain && finding.severity === 'low')) actions.push(finding)
  }
  return actions
}

/** Why a half has no letter, and what the grade then rests on. */
export function gradeNotesOf({ grade, checks }: Report) {
  function noLetter(name: string, belongs: (group: GroupId) => boolean) {
    const gaps = gapsOf({ checks: checks.filter(({ group }) => belongs(group)) })
    const [main] = gaps.sort((a, b) => b.affected.length - a.affected.length)
    return `${name} has no letter, because too little of it could be checked. ${main?.reason ?? ''}`
  }
  const { overall, security, accessibility } = grade
  return [
    overall && !accessibility && 'The grade rests on security alone.',
    overall && !security && 'The grade rests on accessibility alone.',
    !security && noLetter('Security', isSecurity),
    !accessibility && noLetter('Accessibility', isAccessibility),
  ].filter((note) => typeof note === 'string')
}

/** Each finding's phase of the plan, by its id. */
export const phasesOf = ({ plan }: Report) =>
  new Map(plan.flatMap((phase) => phase.findings.map((id) => [id, phase] as const)))

/** How each finding differs from the scan before, by its id. */
export function changeLabels({ changes }: Report) {
  const label = (text: string, findings: FindingSummary[] = []) =>
    findings.map(({ id }) => [id, text] as const)
  return new Map([
    ...label('New evidence', changes?.changed),
    ...label('First seen', changes?.firstSeen),
    ...label('New', changes?.new),
  ])
}

/** Each reason once, with the checks that it stopped or limited. */
export function gapsOf({ checks }: Pick<Report, 'checks'>) {
  const byReason = new Map<string, CheckResult[]>()
  for (const check of checks) {
    for (const reason of check.gaps) byReason.set(reason, [...(byReason.get(reason) ?? []), check])
  }
  return [...byReason].map(([reason, affected]) => ({ reason, affected }))
}
