import { buildReport } from '~/features/audit/report/build-report'
import { firstActions, headlineOf } from '~/features/audit/report/summarize'
import type { Advisory, VulnerabilityData } from '~/features/audit/rules/advisory'
import { scanSchema } from '~/features/audit/scan/payload'
import { once } from '~/platform/once'
import { dayOf } from '~/platform/time'
import sampleScan from './sample-scan.json'

const FORMS = { type: 'plugin', slug: 'example-forms' }
const CLASSIC = { type: 'theme', slug: 'example-classic' }

// The flaw that scores 7.5 is listed above the one that scores 9.1, since it needs no sign-in.
const RECORDS = [
  {
    ...FORMS,
    title: 'SQL injection in the form handler',
    score: 9.8,
    metrics: 'PR:N/UI:N/S:U/C:H/I:H/A:H',
    fixedIn: '2.4.0',
  },
  {
    ...FORMS,
    title: 'File upload by an administrator, in the importer',
    score: 9.1,
    metrics: 'PR:H/UI:N/S:C/C:H/I:H/A:H',
    fixedIn: '2.5.2',
  },
  {
    ...FORMS,
    title: 'Disclosure of submitted forms',
    score: 7.5,
    metrics: 'PR:N/UI:N/S:U/C:H/I:N/A:N',
    fixedIn: '2.4.3',
  },
  {
    ...CLASSIC,
    title: 'Stored cross-site scripting in a shortcode',
    score: 6.4,
    metrics: 'PR:L/UI:N/S:C/C:L/I:L/A:N',
    fixedIn: '1.2',
  },
]

function toAdvisory({ title, metrics, fixedIn, ...rest }: (typeof RECORDS)[number]): Advisory {
  return {
    ...rest,
    id: `sample-${rest.slug}-${fixedIn}`,
    title: `${title} (made up for this sample)`,
    url: null,
    cve: null,
    vector: `CVSS:3.1/AV:N/AC:L/${metrics}`,
    informational: false,
    ranges: [{ from: '*', fromInclusive: true, to: fixedIn, toInclusive: false }],
    patchedIn: [fixedIn],
    notices: [],
  }
}

/** The test site's plugins do not exist, so no real feed has records about them. */
export function sampleVulnerabilities(now: Date): VulnerabilityData {
  const loadedAt = now.toISOString()
  const source = 'Made-up records'
  return {
    summary: { source, records: RECORDS.length, dataDate: dayOf(loadedAt), loadedAt },
    advisories: RECORDS.map(toAdvisory),
  }
}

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
