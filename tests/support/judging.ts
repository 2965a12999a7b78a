import { buildReport } from '~/features/audit/report/build-report'
import { scanSchema } from '~/features/audit/scan/payload'
import { advisoriesOf, wordfenceRecord } from '~/features/care/feed/wordfence-record'
import { scanWith } from '../../dev/harness/scans'

const now = new Date('2026-12-25T10:00:00Z')

export const dataOf = (...records) => ({
  summary: { source: 'Test', records: records.length, dataDate: '2026-12-24', loadedAt: '' },
  advisories: records.flatMap((record) => advisoriesOf(wordfenceRecord.parse(record))),
})

/** The report on the faulty site's scan, after an edit to its signals. */
export function judge(edit?, context = {}) {
  const scan = scanSchema.parse(scanWith(edit))
  const report = buildReport(scan, { now, vulnerabilities: null, ...context })
  return {
    ...report,
    check: (id) => report.checks.find((check) => check.id === id),
    finding: (id) => report.findings.find((finding) => finding.id === id),
  }
}

export const itemOf = (signal, slug) => signal.items.find((item) => item.slug === slug)
export const forms = (signals) => itemOf(signals.extensions, 'example-forms')
export const ids = (findings) => findings.map(({ id }) => id)
