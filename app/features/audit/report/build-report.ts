import { dayOf } from '~/platform/time'
import { testedViews } from '../rules/accessibility'
import type { VulnerabilityData } from '../rules/advisory'
import { WCAG_CRITERIA } from '../rules/criterion-links'
import { GROUPS, type GroupId } from '../rules/groups'
import { verifiedFolders } from '../rules/integrity'
import { affectsEveryRelease } from '../rules/matching'
import {
  factsOf,
  NotChecked,
  SEVERITIES,
  type Facts,
  type Rule,
  type RuleResult,
} from '../rules/rule'
import type { Scan } from '../scan/payload'
import { browserResultsFor, withBrowserResults } from './browser-results'
import { compareWith } from './compare'
import { chargeOnce, gradeOf } from './grade'
import { planFor } from './phases'
import type { CheckResult, Finding, Report } from './report'
import { softwareTable } from './software-table'
import { copyrightsOf, toCriterion, toFinding, toVulnerability } from './to-finding'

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
    scope: { plugin: scan.plugin_version, ...scopeOf(facts) },
    checks: outcomes.map(({ check }) => check),
    findings: outcomes.flatMap(({ rule, check, failures }) =>
      failures.map((failure) => toFinding(rule, check.group, failure)),
    ),
  }
  const browserResults = isConnected && previous ? browserResultsFor(own, previous) : undefined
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
      : { changes: null }),
    ...(browserResults && { browserResults }),
    vulnerabilityData: vulnerabilities?.summary ?? null,
    standingVulnerabilities: everyReleaseAdvisories.map(toVulnerability),
    copyrights: copyrightsOf([...matched, ...everyReleaseAdvisories]),
    manualCriteria: Object.keys(WCAG_CRITERIA)
      .filter((number) => !tested.includes(number))
      .map(toCriterion),
  }
}

function run(rule: Rule, group: GroupId, facts: Facts) {
  function outcome(status: CheckResult['status'], result: RuleResult) {
    const { failures, gaps = [], unseen, coverage } = result
    const check: CheckResult = { id: rule.id, group, expects: rule.expects, status, gaps }
    if (unseen && (gaps.length > 0 || unseen.length > 0)) check.unseen = unseen
    if (rule.usesEvidence && facts.hasEvidence) check.test = 'evidence'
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

function scopeOf(facts: Facts): Report['scope'] {
  const { has, read } = facts
  const pages = has('accessibility') ? read('accessibility').pages : []
  return {
    wordpress: has('environment') ? read('environment').wordpress : null,
    extensions: has('extensions') ? read('extensions').items.length : 0,
    files: has('suspect_files') ? read('suspect_files').files : 0,
    pages: pages.filter(({ engine }) => engine !== 'none').map(({ path }) => path),
    views: testedViews(facts),
    verified: verifiedFolders(facts),
  }
}
