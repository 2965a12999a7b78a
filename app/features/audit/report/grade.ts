import { GROUPS, type GroupId } from '../rules/groups'
import { SEVERITIES, type Severity } from '../rules/rule'
import { causesOf } from '../rules/targets'
import type { CheckResult, Finding, Grade, Score } from './report'

/** Percent of the points that remain, so that fixes show even on a site with many faults. */
const DEDUCTIONS: Record<Severity, number> = { critical: 35, high: 10, medium: 3, low: 1 }
const BREAK_IN_DEDUCTION = 50
/** Every site has many small things to tidy, and together they are still small. */
const MAX_LOW_FINDINGS = 5

/** The minimum points for each letter. Below the last is an F. */
export const LETTERS = { A: 90, B: 80, C: 70, D: 60 }

const costs = SEVERITIES.map((severity) => `${severity}\u00a0${DEDUCTIONS[severity]}%`).join(', ')
const letters = Object.entries(LETTERS).map(([letter, minimum]) => `${letter} from ${minimum}`)
const METHOD = `Security and accessibility each start at 100, and each cause takes a share of what is left, once: ${costs}, a sign of a break-in\u00a0${BREAK_IN_DEDUCTION}%. At most ${MAX_LOW_FINDINGS} low findings count, and upkeep does not. The lower of the two scores gives the grade: ${letters.join(', ')}, otherwise F. An A needs no high finding. If most of the security checks, or of the accessibility checks, did not run, that part has no grade.`

const ungraded: GroupId[] = ['upkeep']

/** The two halves of the grade. */
export const isAccessibility = (group: GroupId) => group === 'accessibility'
export const isSecurity = (group: GroupId) => !isAccessibility(group) && !ungraded.includes(group)

type Coverage = Pick<CheckResult, 'group' | 'status'> & { coverage?: number }

/** Marks each finding whose every cause belongs to a more urgent one. Expects the most urgent first. */
export function chargeOnce(findings: Finding[]): Finding[] {
  const charged = new Map<string, string>()
  return findings.map((finding) => {
    const causes = causesOf(finding)
    const fresh = causes.filter((cause) => !charged.has(cause))
    for (const cause of fresh) charged.set(cause, finding.id)
    const sameCauseAs = fresh.length === 0 && finding.omitted === 0 && charged.get(causes[0] ?? '')
    return sameCauseAs ? { ...finding, sameCauseAs } : finding
  })
}

function scoreOf(checks: Coverage[], findings: Finding[]): Score | null {
  const done = checks.map((it) => (it.status === 'not_checked' ? 0 : (it.coverage ?? 1)))
  if (done.reduce((sum, share) => sum + share, 0) * 2 <= checks.length) return null

  const charged = findings.filter(({ sameCauseAs }) => !sameCauseAs)
  const kept = [
    ...charged.filter(({ severity }) => severity !== 'low'),
    ...charged.filter(({ severity }) => severity === 'low').slice(0, MAX_LOW_FINDINGS),
  ].reduce(
    (left, it) => left * (1 - (it.breakIn ? BREAK_IN_DEDUCTION : DEDUCTIONS[it.severity]) / 100),
    100,
  )
  const ceiling = charged.some(({ severity }) => severity === 'high') ? LETTERS.A - 1 : 100
  const points = Math.min(Math.round(kept), ceiling)
  const [letter = 'F'] = Object.entries(LETTERS).find(([, minimum]) => points >= minimum) ?? []
  return { points, letter }
}

export function gradeOf(checks: Coverage[], findings: Finding[]): Grade {
  function half(includes: (group: GroupId) => boolean) {
    const belongs = ({ group }: { group: GroupId }) => includes(group)
    return scoreOf(checks.filter(belongs), findings.filter(belongs))
  }
  const security = half(isSecurity)
  const accessibility = half(isAccessibility)
  const isLower = security && accessibility && accessibility.points < security.points

  const unchecked = GROUPS.filter(({ id, rules }) => {
    const skipped = checks.filter(({ group, status }) => group === id && status === 'not_checked')
    return skipped.length * 2 >= rules.length
  }).map(({ id }) => id)

  const overall = isLower ? accessibility : security
  return { overall, security, accessibility, unchecked, ungraded, method: METHOD }
}
