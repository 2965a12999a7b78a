import {
  pageUrl,
  type Finding,
  type Report,
  type SoftwareVersion,
  type Vulnerability,
} from '~/features/audit/report/report'
import { changeLabels, groupName, phasesOf } from '~/features/audit/report/summarize'
import type { Barrier } from '~/features/audit/rules/barrier'
import { softwareTarget } from '~/features/audit/rules/targets'
import { csvDownload, verbatim, type Cell } from '~/platform/http/csv-download.server'
import { plural, sentenceCase, yesOrNo } from '~/platform/text'
import { dayOf } from '~/platform/time'

const HEADINGS = [
  'Finding',
  'Severity',
  'Area',
  'Due',
  'Fix',
  'Evidence',
  'Why it matters',
  'Installed version',
  'Safe version',
  'No sign-in needed',
  'Uncertain',
  'Same cause as',
  'Since the last scan',
  'WCAG criteria',
  'Pages',
  'Vulnerability',
  'CVE',
  'CVSS',
  'Record',
  'Copyright notices',
  'Finding ID',
] as const

type Row = Partial<Record<(typeof HEADINGS)[number], Cell>>

const BATCH = 200

const STANDING: Row = {
  Finding: 'Applies to every release of WordPress, and is not graded',
  Area: groupName('vulnerabilities'),
}

const lines = (items: (string | false | null)[]) => items.filter(Boolean).join('\n') || null

function describeBarrier({ place, count, phoneOnly, pages, selectors }: Barrier) {
  const where = pages.map(({ label }) => label).join(', ')
  const width = phoneOnly ? ', at phone width only' : ''
  return lines([`${place}: ${plural(count, 'element')}${width} (${where})`, ...selectors])
}

const evidenceOf = ({ barriers, evidence, omitted }: Finding) =>
  lines([
    ...(barriers?.length ? barriers.map(describeBarrier) : evidence),
    omitted > 0 && `and ${omitted} more`,
  ])

/** A finding about several programs has a line for each. */
function versionCell(rows: SoftwareVersion[], column: 'installed' | 'safe') {
  const named = (row: SoftwareVersion) => row[column] && `${row.name} ${row[column]}`
  return lines(rows.map((row) => (rows.length > 1 ? named(row) : row[column])))
}

function recordCells(record: Vulnerability, { copyrights }: Report): Row {
  const { title, cve, score, url, needsSignIn, uncertain } = record
  return {
    Vulnerability: title,
    CVE: cve,
    CVSS: verbatim(score?.toFixed(1) ?? null),
    Record: url,
    'No sign-in needed': needsSignIn === null ? null : yesOrNo(!needsSignIn),
    ...(uncertain && { Uncertain: 'This record may be about other software of the same name.' }),
    // On every row, so that they survive sorting, filtering and copying.
    'Copyright notices': lines(copyrights.flatMap((it) => [it.notice, it.license, it.licenseUrl])),
  }
}

/** A row for each finding, or for each of its vulnerabilities if it has any. */
function* rowsOf(report: Report): Generator<Row> {
  const [phases, changes] = [phasesOf(report), changeLabels(report)]
  const titles = new Map(report.findings.map(({ id, title }) => [id, title]))
  const software = new Map(report.software.map((row) => [softwareTarget(row), row]))

  for (const finding of report.findings) {
    const { id, vulnerabilities } = finding
    const versions = finding.targets.flatMap((target) => software.get(target) ?? [])
    const row: Row = {
      Finding: finding.title,
      Severity: sentenceCase(finding.severity),
      Area: groupName(finding.group),
      Due: verbatim(phases.get(id)?.due ?? null),
      Fix: finding.fix,
      Evidence: evidenceOf(finding),
      'Why it matters': finding.why,
      'Installed version': versionCell(versions, 'installed'),
      'Safe version': versionCell(versions, 'safe'),
      'No sign-in needed': finding.openToAnyone ? 'Yes' : null,
      Uncertain: finding.uncertain,
      'Same cause as': titles.get(finding.sameCauseAs ?? ''),
      'Since the last scan': changes.get(id),
      'WCAG criteria': lines(finding.criteria.map(({ number, name }) => `${number} ${name}`)),
      Pages: lines(finding.pages.map((path) => pageUrl(report.siteUrl, path))),
      'Finding ID': id,
    }
    if (vulnerabilities.length === 0) yield row
    for (const record of vulnerabilities) yield { ...row, ...recordCells(record, report) }
  }
  for (const record of report.standingVulnerabilities) {
    yield { ...STANDING, ...recordCells(record, report) }
  }
}

async function* batchesOf(report: Report) {
  const batch: Cell[][] = []
  for (const row of rowsOf(report)) {
    batch.push(HEADINGS.map((heading) => row[heading] ?? null))
    if (batch.length === BATCH) yield batch.splice(0)
  }
  if (batch.length > 0) yield batch
}

export function findingsCsv(report: Report) {
  const filename = `audit-findings-${dayOf(report.createdAt)}.csv`
  return csvDownload(filename, [...HEADINGS], batchesOf(report))
}
