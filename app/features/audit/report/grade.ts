import { GROUPS } from '../rules/groups'
import type { Severity } from '../rules/rule'
import type { CheckResult, Finding, Grade, Score } from './report'

/** Percent of the points that remain, so that fixes show even on a site with many faults. */
export const DEDUCTIONS: Record<Severity, number> = { critical: 35, high: 10, medium: 3, low: 1 }

/** The minimum points for each letter. Below the last is an F. */
export const LETTERS = { A: 90, B: 80, C: 70, D: 60 }

function scoreOf(checks: CheckResult[], findings: Finding[]): Score | null {
  if (checks.every(({ status }) => status === 'not_checked')) return null
  const kept = findings.reduce((left, { severity }) => left * (1 - DEDUCTIONS[severity] / 100), 100)
  const points = Math.round(kept)
  const [letter = 'F'] = Object.entries(LETTERS).find(([, minimum]) => points >= minimum) ?? []
  return { points, letter }
}

export function gradeOf(checks: CheckResult[], findings: Finding[]): Grade {
  const categoryScore = (isAccessibility: boolean) => {
    const belongs = ({ group }: { group: string }) =>
      (group === 'accessibility') === isAccessibility
    return scoreOf(checks.filter(belongs), findings.filter(belongs))
  }
  const [security, accessibility] = [categoryScore(false), categoryScore(true)]
  const isLower = accessibility && (!security || accessibility.points < security.points)

  const unchecked = GROUPS.filter(({ id, rules }) => {
    const skipped = checks.filter(({ group, status }) => group === id && status === 'not_checked')
    return skipped.length * 2 >= rules.length
  }).map(({ id }) => id)

  return { overall: isLower ? accessibility : security, security, accessibility, unchecked }
}
