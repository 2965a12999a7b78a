import type { Advisory, VulnerabilityData } from '../feed/advisory'
import { dayOf } from '../rules/days'
import { GROUPS, type GroupId } from '../rules/groups'
import { factsOf, NotChecked, SEVERITIES, type Facts, type Failure, type Rule } from '../rules/rule'
import { affectsEveryRelease } from '../rules/vulnerabilities'
import { WCAG_CRITERIA } from '../rules/wcag-criteria'
import type { Scan } from '../scan/payload'
import { compareWith } from './compare'
import { gradeOf } from './grade'
import { planFor } from './plan'
import type { CheckResult, Finding, Report, Vulnerability } from './report'

interface Context {
  now: Date
  vulnerabilities: VulnerabilityData | null
  /** The last report on the same site. */
  previous?: Report
}

export function buildReport(scan: Scan, { now, vulnerabilities, previous }: Context): Report {
  const today = dayOf(now)
  const facts = factsOf(scan, { vulnerabilities, today })
  const outcomes = GROUPS.flatMap(({ id, rules }) => rules.map((rule) => run(rule, id, facts)))

  const checks = outcomes.map(({ check }) => check)
  const findings = outcomes
    .flatMap(({ rule, check, failures }) => failures.map((it) => toFinding(rule, check.group, it)))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))

  const scope = scopeOf(facts)
  const everyReleaseAdvisories = vulnerabilities?.advisories.filter(affectsEveryRelease) ?? []
  const matched = outcomes.flatMap(({ failures }) => failures.flatMap((it) => it.advisories ?? []))
  const notices = [...matched, ...everyReleaseAdvisories].flatMap((advisory) => advisory.notices)
  const tested = outcomes.flatMap(({ rule, check }) =>
    check.status === 'not_checked' ? [] : (rule.criteria ?? []),
  )

  return {
    format: 1,
    siteUrl: scan.site_url,
    createdAt: now.toISOString(),
    scannedAt: scan.scanned_at,
    scope,
    grade: gradeOf(checks, findings),
    findings,
    plan: planFor(findings, today),
    checks,
    changes: previous ? compareWith(previous, { findings, checks, scope }) : null,
    vulnerabilityData: vulnerabilities?.summary ?? null,
    standingVulnerabilities: everyReleaseAdvisories.map(toVulnerability),
    copyrights: [...new Map(notices.map((it) => [it.notice + it.license, it])).values()],
    manualCriteria: Object.keys(WCAG_CRITERIA)
      .filter((number) => !tested.includes(number))
      .map(toCriterion),
  }
}

function run(rule: Rule, group: GroupId, facts: Facts) {
  const outcome = (status: CheckResult['status'], gaps: string[], failures: Failure[] = []) => ({
    rule,
    failures,
    check: { id: rule.id, group, expects: rule.expects, status, gaps },
  })
  try {
    const { failures, gaps = [] } = rule.evaluate(facts)
    return outcome(failures.length > 0 ? 'fail' : 'pass', gaps, failures)
  } catch (error) {
    if (error instanceof NotChecked) return outcome('not_checked', [error.message])
    throw error
  }
}

function toFinding(rule: Rule, group: GroupId, failure: Failure): Finding {
  const { severity, title, why, fix } = { ...rule, ...failure }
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
    vulnerabilities: (failure.advisories ?? []).map(toVulnerability),
    pages: failure.pages ?? [],
  }
}

function toVulnerability({ id, title, url, cve, score }: Advisory): Vulnerability {
  return { id, title, url, cve, score }
}

function toCriterion(number: string) {
  return { number, name: WCAG_CRITERIA[number] ?? '' }
}

function scopeOf({ has, read }: Facts): Report['scope'] {
  const pages = has('accessibility') ? read('accessibility').pages : []
  return {
    wordpress: has('environment') ? read('environment').wordpress : null,
    extensions: has('extensions') ? read('extensions').items.length : 0,
    files: has('suspect_files') ? read('suspect_files').files : 0,
    pages: pages.filter(({ engine }) => engine !== 'none').map(({ path }) => path),
  }
}
