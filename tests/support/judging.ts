import { readFileSync } from 'node:fs'
import { buildReport } from '~/features/audit/report/build-report'
import { scanSchema } from '~/features/audit/scan/payload'
import { advisoriesOf, wordfenceRecord } from '~/features/care/feed/wordfence-record'
import { scanWith } from '../../dev/harness/scans'

const now = new Date('2026-12-25T10:00:00Z')

export const dataOf = (...records) => ({
  summary: { source: 'Test', records: records.length, dataDate: '2026-12-24', loadedAt: '' },
  advisories: records.flatMap((record) => advisoriesOf(wordfenceRecord.parse(record))),
})

function reportOn(scan, context) {
  const report = buildReport(scanSchema.parse(scan), { now, vulnerabilities: null, ...context })
  return {
    ...report,
    check: (id) => report.checks.find((check) => check.id === id),
    finding: (id) => report.findings.find((finding) => finding.id === id),
  }
}

/** The report on the faulty site's scan, after an edit to its signals. */
export const judge = (edit?, context = {}) => reportOn(scanWith(edit), context)

/** The same, for the scan that plugin 1.0 made of it. */
export function judgeFirstPlugin(edit = (_signals) => {}, context = {}) {
  const scan = JSON.parse(readFileSync('tests/fixtures/plugin-1.0-scan.json', 'utf8'))
  edit(scan.signals)
  return reportOn(scan, context)
}

export const itemOf = (signal, slug) => signal.items.find((item) => item.slug === slug)
export const forms = (signals) => itemOf(signals.extensions, 'example-forms')
export const ids = (findings) => findings.map(({ id }) => id)
