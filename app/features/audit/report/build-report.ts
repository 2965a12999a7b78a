import { addDays, dayOf } from '~/platform/time'
import { testedViews } from '../rules/accessibility'
import type { VulnerabilityData } from '../rules/advisory'
import { GROUPS, type GroupId } from '../rules/groups'
import { verifiedFolders } from '../rules/integrity'
import { inventoryOf, type Entry } from '../rules/inventory'
import { affectsEveryRelease } from '../rules/matching'
import {
  factsOf,
  NotChecked,
  SEVERITIES,
  type Facts,
  type Rule,
  type RuleResult,
  type Severity,
} from '../rules/rule'
import { softwareTarget } from '../rules/targets'
import { isOlder, isVersion } from '../rules/versions'
import type { Scan } from '../scan/payload'
import { browserResultsFor, withBrowserResults } from './browser-results'
import { compareWith } from './compare'
import { chargeOnce, gradeOf } from './grade'
import type { CheckResult, Finding, PlanPhase, Report, SoftwareVersion } from './report'
import { copyrightsOf, criteriaWhere, toFinding, toVulnerability } from './to-finding'

interface Context {
  now: Date
  vulnerabilities: VulnerabilityData | null
  /** The report on the same site's scan before this one. */
  previous?: Report
  /** When a later scan, which stored no report, last found the same. */
  confirmedAt?: string
  /** A connected site's scans seldom have a browser, so they keep the last one's results. */
  isConnected?: boolean
}

export function buildReport(scan: Scan, context: Context): Report {
  const { now, vulnerabilities, previous, confirmedAt, isConnected } = context
  const today = dayOf(now)
  const facts = factsOf(scan, { vulnerabilities, today })
  const outcomes = GROUPS.flatMap(({ id, rules }) => rules.map((rule) => run(rule, id, facts)))

  const own = {
    scope: scopeOf(scan, facts),
    checks: outcomes.map(({ check }) => check),
    findings: outcomes.flatMap(({ rule, check, failures }) =>
      failures.map((failure) => toFinding(rule, check.group, failure)),
    ),
  }
  const browserResults = isConnected && previous ? browserResultsFor(own, previous) : null
  const { scope, checks, ...found } = browserResults ? withBrowserResults(own, browserResults) : own
  const findings = chargeOnce(found.findings.sort(byUrgency))
  const results = {
    scannedAt: scan.scanned_at,
    scope,
    findings,
    checks,
    software: softwareTable(facts, findings),
  }

  const everyReleaseAdvisories = vulnerabilities?.advisories.filter(affectsEveryRelease) ?? []
  const matched = outcomes
    .flatMap(({ failures }) => failures.flatMap((it) => it.matches ?? []))
    .map(({ advisory }) => advisory)
  const tested = outcomes.flatMap(({ rule }, index) =>
    checks[index]?.status === 'not_checked' ? [] : (rule.criteria ?? []),
  )
  const coverageOf = ({ group }: CheckResult, index: number) =>
    group === 'accessibility' && browserResults
      ? Number(browserResults.isGraded)
      : outcomes[index]?.coverage

  return {
    format: 1,
    siteUrl: scan.site_url,
    createdAt: now.toISOString(),
    grade: gradeOf(
      checks.map((check, index) => ({ ...check, coverage: coverageOf(check, index) })),
      findings,
    ),
    ...results,
    plan: planFor(findings, today),
    ...(previous
      ? compareWith({ ...previous, scannedAt: confirmedAt ?? previous.scannedAt }, results)
      : { changes: null, carried: [] }),
    browserResults,
    vulnerabilityData: vulnerabilities?.summary ?? null,
    standingVulnerabilities: everyReleaseAdvisories.map(toVulnerability),
    copyrights: copyrightsOf([...matched, ...everyReleaseAdvisories]),
    manualCriteria: criteriaWhere((number) => !tested.includes(number)),
  }
}

function run(rule: Rule, group: GroupId, facts: Facts) {
  function outcome(status: CheckResult['status'], result: RuleResult) {
    const { failures, gaps = [], unseen, coverage } = result
    const check: CheckResult = { id: rule.id, group, expects: rule.expects, status, gaps }
    if (unseen && (gaps.length > 0 || unseen.length > 0)) check.unseen = unseen
    return { rule, failures, check, coverage }
  }
  try {
    const result = rule.evaluate(facts)
    return outcome(result.failures.length > 0 ? 'fail' : 'pass', result)
  } catch (error) {
    if (!(error instanceof NotChecked)) throw error
    return outcome('not_checked', { failures: [], gaps: [error.message] })
  }
}

/** Ties keep the order of the groups and their rules. */
function byUrgency(a: Finding, b: Finding) {
  const rankOf = ({ breakIn, openToAnyone, uncertain }: Finding) =>
    [breakIn, openToAnyone, !uncertain, true].findIndex(Boolean)
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || rankOf(a) - rankOf(b)
}

function scopeOf(scan: Scan, facts: Facts): Report['scope'] {
  const { has, read } = facts
  const pages = has('accessibility') ? read('accessibility').pages : []
  return {
    plugin: scan.plugin_version,
    wordpress: has('environment') ? read('environment').wordpress : null,
    extensions: has('extensions') ? read('extensions').items.length : 0,
    files: has('suspect_files') ? read('suspect_files').files : 0,
    pages: pages.filter(({ engine }) => engine !== 'none').map(({ path }) => path),
    views: testedViews(facts),
    verified: verifiedFolders(facts),
    superseded: [],
  }
}

const PHASES: { name: string; days: number; severities: Severity[] }[] = [
  { name: 'Within 24 hours', days: 1, severities: ['critical'] },
  { name: 'This week', days: 7, severities: ['high'] },
  { name: 'This month', days: 30, severities: ['medium', 'low'] },
]

function planFor(findings: Finding[], today: string): PlanPhase[] {
  return PHASES.map(({ name, days, severities }) => ({
    name,
    due: addDays(today, days),
    findings: findings.filter(({ severity }) => severities.includes(severity)).map(({ id }) => id),
  }))
}

const STATES = ['vulnerable', 'uncertain', 'closed', 'outdated', 'unknown', 'current']

function stateOf({ matches: [worst], listing, version, latest }: Entry): SoftwareVersion['state'] {
  if (worst) return worst.uncertain ? 'uncertain' : 'vulnerable'
  if (listing?.state === 'closed') return 'closed'
  if (latest === null || !isVersion(version)) return 'unknown'
  return isOlder(version, latest) ? 'outdated' : 'current'
}

function softwareTable(facts: Facts, findings: Finding[]): SoftwareVersion[] {
  const vulnerable = new Map(
    findings
      .filter(({ group }) => group === 'vulnerabilities')
      .map(({ id, targets }, rank) => [targets[0], { id, rank }]),
  )
  const rankOf = (row: SoftwareVersion) => vulnerable.get(softwareTarget(row))?.rank ?? 0

  return inventoryOf(facts)
    .map((entry) => {
      const { type, slug, name, active, version: installed, latest, safe } = entry
      const finding = vulnerable.get(softwareTarget(entry))?.id ?? null
      return { type, slug, name, active, installed, latest, safe, state: stateOf(entry), finding }
    })
    .sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || rankOf(a) - rankOf(b))
}
