import { buildReport } from '../../app/features/audit/report/build-report'
import type { Report } from '../../app/features/audit/report/report'
import { readScan } from '../../app/features/audit/scan/read-scan.server'
import { PLUGIN_PATH } from '../../app/features/care/paths'
import { pairZip } from '../../app/features/care/plugin/pair-zip'
import { sampleVulnerabilities } from '../../app/features/marketing/sample/sample-report.server'
import { once } from '../../app/platform/once'
import { zipPlugin } from '../../scripts/build/plugin-zip'

export { signIn } from './admin'
export { scanWithBrowser, screenProblems, signInWithBrowser } from './browser'
export * from './cron'
export { makeNetwork } from './multisite'
export { addPlugin } from './plugins'
export { SEEDED_BROWSER_FAULTS, SEEDED_FAULTS, seedFaults } from './faults'
export { ADMIN, MARK, startWordPress } from './site'
export { lacks, lacksWordPress, tools } from './tools'

const built = once(zipPlugin)

/** For tests that stop at the review screen, and so send nothing to its URL. */
export function pluginZip(config = {}) {
  const defaults = { provider: 'Rampart', url: 'https://rampart.example', recipient: '' }
  return pairZip(built(), { ...defaults, code: 'a-code-that-is-never-sent', ...config })
}

/** Puts a payload through the same reader and rules as the intake. */
export async function judge(payload: string, previous?: Report) {
  const now = new Date()
  const { scan } = await readScan(Buffer.from(payload), PLUGIN_PATH)
  const report = buildReport(scan, { now, vulnerabilities: sampleVulnerabilities(now), previous })
  return {
    scan,
    report,
    check: (id: string) => report.checks.find((check) => check.id === id),
    evidence: (id: string) => report.findings.find((finding) => finding.id === id)?.evidence ?? [],
    failed: report.checks.filter(({ status }) => status === 'fail').map(({ id }) => id),
  }
}
