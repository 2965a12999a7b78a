import type { Finding, Report } from './report'

/** Upkeep's evidence is counts and sizes, which differ from one day to the next. */
export const steadyEvidence = ({ group, evidence }: Finding) =>
  (group === 'upkeep'
    ? evidence.map((line) => line.replace(/\d[\d,.]*/g, '#'))
    : evidence
  ).toSorted()

const essenceOfFinding = (finding: Finding) =>
  JSON.stringify([
    finding.id,
    finding.severity,
    finding.omitted,
    steadyEvidence(finding),
    finding.vulnerabilities.map(({ id }) => id).sort(),
  ])

/** Leaves out dates, counts of files, and which of the latest posts were sampled. */
const essenceOf = ({ siteUrl, scope, grade, findings, checks, software, carried }: Report) =>
  JSON.stringify([
    siteUrl,
    scope.plugin,
    [grade.security, grade.accessibility],
    findings.map(essenceOfFinding).sort(),
    checks.map(({ id, status }) => `${id} ${status}`),
    software?.map((row) => JSON.stringify(row)).sort(),
    (carried ?? []).flatMap((earlier) => earlier.findings.map(({ id }) => id)).sort(),
  ])

/** Whether a report would tell its reader nothing that the one before it did not. */
export const saysTheSame = (previous: Report, current: Report) =>
  essenceOf(previous) === essenceOf(current)
