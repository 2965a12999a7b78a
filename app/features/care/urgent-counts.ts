import { formatList } from '~/platform/text'

export type UrgentCounts = { critical: number; high: number }

export const countUrgent = (findings: { severity: string }[]): UrgentCounts => ({
  critical: findings.filter(({ severity }) => severity === 'critical').length,
  high: findings.filter(({ severity }) => severity === 'high').length,
})

/** Goes beside any count of urgent findings, which leaves these out. Null if there are none. */
export function expectedNote(counts?: UrgentCounts) {
  const parts = (['critical', 'high'] as const).flatMap((severity) =>
    counts?.[severity] ? `${counts[severity]} ${severity}` : [],
  )
  return parts.length > 0 ? `${formatList(parts)} marked as expected` : null
}
