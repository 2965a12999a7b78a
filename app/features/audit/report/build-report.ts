import type { Advisory, VulnerabilityData } from '../feed/advisory'
import { testedViews } from '../rules/accessibility'
import { dayOf } from '../rules/days'
import { GROUPS, type GroupId } from '../rules/groups'
import { verifiedFolders } from '../rules/integrity'
import { affectsEveryRelease } from '../rules/matching'
import {
  factsOf,
  NotChecked,
  SEVERITIES,
  type Facts,
  type Failure,
  type Rule,
  type RuleResult,
} from '../rules/rule'
import { WCAG_CRITERIA } from '../rules/wcag-criteria'
import type { Scan } from '../scan/payload'
import { compareWith } from './compare'
import { chargeOnce, gradeOf } from './grade'
import { planFor } from './plan'
import type { CheckResult, Finding, Report, Vulnerability } from './report'
import { softwareTable } from './software-table'

interface Context {
  now: Date
  vulnerabilities: VulnerabilityData | null
  /** The report on the same site's scan before this one. */
  previous?: Report
}

export function buildReport(scan: Scan, { now, vulnerabilities, previous }: Context): Report {
  const today = dayOf(now)
  const facts = factsOf(scan, { vulnerabilities, today })
  const outcomes = GROUPS.flatMap(({ id, rules }) => rules.map((rule) => run(rule, id, facts)))

  const checks = outcomes.map(({ check }) => check)
  const findings = chargeOnce(
    outcomes
      .flatMap(({ rule, check, failures }) => failures.map((it) => toFinding(rule, check, it)))
      .sort(byUrgency),
  )
  const results = {
    scannedAt: scan.scanned_at,
    scope: { plugin: scan.plugin_version, ...scopeOf(facts) },
    findings,
    checks,
    software: softwareTable(facts, findings),
  }

  const everyReleaseAdvisories = vulnerabilities?.advisories.filter(affectsEveryRelease) ?? []
  const matched = outcomes
    .flatMap(({ failures }) => failures.flatMap((it) => it.matches ?? []))
    .map(({ advisory }) => advisory)
  const notices = [...matched, ...everyReleaseAdvisories].flatMap((advisory) => advisory.notices)
  const tested = outcomes.flatMap(({ rule, check }) =>
    check.status === 'not_checked' ? [] : (rule.criteria ?? []),
  )

  return {
    format: 1,
    siteUrl: scan.site_url,
    createdAt: now.toISOString(),
    grade: gradeOf(
      outcomes.map(({ check, coverage }) => ({ ...check, coverage })),
      findings,
    ),
    ...results,
    plan: planFor(findings, today),
    ...(previous ? compareWith(previous, results) : { changes: null }),
    vulnerabilityData: vulnerabilities?.summary ?? null,
    standingVulnerabilities: everyReleaseAdvisories.map(toVulnerability),
    copyrights: [...new Map(notices.map((it) => [it.notice + it.license, it])).values()],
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

function toFinding(rule: Rule, { group }: CheckResult, failure: Failure): Finding {
  const { severity, title, why, fix, targets } = { ...rule, ...failure }
  const { breakIn, openToAnyone, uncertain, barriers } = failure
  return {
    id: failure.key === undefined ? rule.id : `${rule.id}:${failure.key}`,
    check: rule.id,
    group,
    severity,
    title,
    evidence: failure.evidence,
    omitted: failure.omitted ?? 0,
    why,
    fix,
    criteria: (rule.criteria ?? []).map(toCriterion),
    vulnerabilities: (failure.matches ?? []).map((match) => ({
      ...toVulnerability(match.advisory),
      needsSignIn: match.needsSignIn,
      uncertain: Boolean(match.uncertain),
    })),
    pages: failure.pages ?? [],
    ...{ barriers, targets, breakIn, openToAnyone, uncertain },
  }
}

function toVulnerability({ id, title, url, cve, score }: Advisory): Vulnerability {
  return { id, title, url, cve, score }
}

function toCriterion(number: string) {
  return { number, name: WCAG_CRITERIA[number] ?? '' }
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
