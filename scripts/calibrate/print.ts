import type { Report } from '../../app/features/audit/report/report'
import type { SitePlan } from './folder'

export function printScan(name: string, plan: SitePlan, report: Report, all: boolean) {
  const { scope, grade, findings, checks } = report
  const score = grade.security ? `${grade.security.letter} (${grade.security.points})` : 'no letter'
  console.log(`\n== ${name}: WordPress ${scope.wordpress} at ${report.siteUrl}`)
  console.log(
    `${plan.plugins.length} plugins, ${plan.themes.length} themes, ${scope.files} files. Security: ${score}`,
  )
  for (const { group, severity, id, title, evidence, omitted } of findings) {
    if (group === 'accessibility' || (severity === 'low' && !all)) continue
    console.log(`${severity} ${group}/${id}: ${title}`)
    for (const line of evidence) console.log(`    ${line}`)
    if (omitted > 0) console.log(`    and ${omitted} more`)
  }
  for (const { group, id, gaps } of all ? checks : []) {
    if (group === 'accessibility' || gaps.length === 0) continue
    console.log(`not checked ${group}/${id}: ${gaps.join(' ')}`)
  }
}
