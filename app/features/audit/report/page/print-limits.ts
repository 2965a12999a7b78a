import type { Report } from '../report'

/** These hold a site with 200 vulnerabilities to 12 pages, however they are spread. */
export const PRINT_LIMITS = { vulnerableInFull: 6, versionRows: 70 }

/** full: all but its folds. brief: without why it matters. fix: its title and fix. */
export type PrintDetail = 'full' | 'brief' | 'fix' | 'none'

/** How much of each finding is printed, by its id. */
export function printDetails({ findings, software }: Report) {
  const vulnerable = findings.filter(({ group }) => group === 'vulnerabilities')
  const overflow = new Set(vulnerable.slice(PRINT_LIMITS.vulnerableInFull))
  return new Map(
    findings.map((finding): [string, PrintDetail] => {
      // The table of versions has a row for each, where the report has that table.
      if (overflow.has(finding)) return [finding.id, software ? 'none' : 'fix']
      return [finding.id, finding.severity === 'critical' ? 'full' : 'brief']
    }),
  )
}
