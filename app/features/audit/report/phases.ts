import { addDays } from '~/platform/time'
import type { Severity } from '../rules/rule'
import type { Finding, PlanPhase } from './report'

const PHASES: { name: string; days: number; severities: Severity[] }[] = [
  { name: 'Within 24 hours', days: 1, severities: ['critical'] },
  { name: 'This week', days: 7, severities: ['high'] },
  { name: 'This month', days: 30, severities: ['medium', 'low'] },
]

export function planFor(findings: Finding[], today: string): PlanPhase[] {
  return PHASES.map(({ name, days, severities }) => ({
    name,
    due: addDays(today, days),
    findings: findings.filter(({ severity }) => severities.includes(severity)).map(({ id }) => id),
  }))
}
