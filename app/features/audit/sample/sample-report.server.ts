import { buildReport } from '../report/build-report'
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
