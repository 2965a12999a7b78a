import { DAY } from '~/platform/time'
import { withoutOverruled } from '../rules/targets'
import { testedBy, updatedBetween } from './equal-tests'
import type { Changes, Finding, FindingSummary, Report, Results } from './report'

/** A finding that no later scan could test is dropped after this long. */
const CARRY_DAYS = 90

const summarize = ({ id, title, severity }: Finding): FindingSummary => ({ id, title, severity })

/** An earlier scan's findings, by what the current scan says of them. */
function fatesOf(earlier: Results, current: Results) {
  const open = new Map(current.findings.map((finding) => [finding.id, finding]))
  const [testedNow, testedBefore] = [testedBy(current, earlier), testedBy(earlier, current)]
  const updated = updatedBetween(earlier.software, current.software)

  const isFixed = (finding: Finding) =>
    testedNow({ ...finding, targets: withoutOverruled(finding.targets) }).every(Boolean) &&
    (finding.group !== 'vulnerabilities' || finding.targets.every((it) => updated.has(it)))

  function hasGrown(then: Finding, now: Finding) {
    const known = new Set([...then.vulnerabilities.map(({ id }) => id), ...then.targets])
    if (now.vulnerabilities.some(({ id }) => !known.has(id))) return true
    const targets = then.targets.length > 0 ? now.targets.filter((it) => !known.has(it)) : []
    if (targets.length > 0 && testedBefore({ ...now, targets, omitted: 0 }).some(Boolean))
      return true
    // Another version of the plugin words the same evidence differently.
    const evidence = new Set(then.evidence)
    const isSamePlugin = earlier.scope.plugin === current.scope.plugin
    return isSamePlugin && now.evidence.some((item) => !evidence.has(item))
  }

  const gone = earlier.findings.filter(({ id }) => !open.has(id))
  return {
    fixed: gone.filter(isFixed),
    unseen: gone.filter((finding) => !isFixed(finding)),
    changed: earlier.findings.flatMap((then) => {
      const now = open.get(then.id)
      return now && hasGrown(then, now) ? now : []
    }),
  }
}

/** Enough of a scan to compare those findings with a later one. */
function carry({ scannedAt, scope, checks, software }: Results, findings: Finding[]): Results {
  const needed = new Set(findings.map(({ check }) => check))
  return {
    scannedAt,
    scope,
    findings,
    checks: checks.filter(({ id }) => needed.has(id)),
    software,
  }
}

/** Findings that the current scan could not test are carried on, so that a weak scan loses none. */
export function compareWith(previous: Report, current: Results) {
  const history = [previous, ...previous.carried]
  const fates = history.map((earlier) => ({ earlier, ...fatesOf(earlier, current) }))
  const known = new Set(history.flatMap(({ findings }) => findings.map(({ id }) => id)))
  const come = current.findings.filter(({ id }) => !known.has(id))
  const testedBefore = testedBy(previous, current)
  const isNew = (finding: Finding) => testedBefore(finding).some(Boolean)

  const changes: Changes = {
    since: previous.scannedAt,
    previousScore: previous.grade.overall,
    fixed: fates.flatMap(({ fixed }) => fixed).map(summarize),
    new: come.filter(isNew).map(summarize),
    firstSeen: come.filter((finding) => !isNew(finding)).map(summarize),
    changed: fates.flatMap(({ changed }) => changed).map(summarize),
    notRechecked: fates.flatMap(({ unseen }) => unseen).map(summarize),
  }
  const canBeRepeated = ({ scannedAt, scope }: Results) =>
    Date.parse(current.scannedAt) - Date.parse(scannedAt) < CARRY_DAYS * DAY &&
    scope.plugin === current.scope.plugin
  const carried = fates
    .filter(({ earlier, unseen }) => unseen.length > 0 && canBeRepeated(earlier))
    .map(({ earlier, unseen }) => carry(earlier, unseen))
  return { changes, carried }
}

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
    software.map((row) => JSON.stringify(row)).sort(),
    carried.flatMap((earlier) => earlier.findings.map(({ id }) => id)).sort(),
  ])

/** Whether a report would tell its reader nothing that the one before it did not. */
export const saysTheSame = (previous: Report, current: Report) =>
  essenceOf(previous) === essenceOf(current)
