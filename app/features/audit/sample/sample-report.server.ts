import { once } from '~/platform/once'
import { buildReport } from '../report/build-report'
import { firstActions } from '../report/rank-actions'
import { headlineOf } from '../report/summarize'
import { scanSchema } from '../scan/payload'
import sampleScan from './sample-scan.json'
import { sampleVulnerabilities } from './sample-vulnerabilities'

/**
 * What the plugin sent from the tests' faulty site, evaluated now so that its dates are current.
 */
export function sampleReport() {
  const now = new Date()
  const scan = scanSchema.parse({ ...sampleScan, scanned_at: now.toISOString() })
  return buildReport(scan, { now, vulnerabilities: sampleVulnerabilities(now) })
}

/** It holds no date, so the pages that show it can be cached. */
export const sampleExcerpt = once(() => {
  const report = sampleReport()
  return {
    grade: report.grade.overall,
    headline: headlineOf(report),
    actions: firstActions(report.findings),
    checks: report.checks.length,
    findings: report.findings.length,
  }
})

export type Excerpt = ReturnType<typeof sampleExcerpt>
