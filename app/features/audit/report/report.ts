import type { Advisory, CopyrightNotice, FeedSummary } from '../feed/advisory'
import type { GroupId } from '../rules/groups'
import type { Severity } from '../rules/rule'

export type Vulnerability = Pick<Advisory, 'id' | 'title' | 'url' | 'cve' | 'score'>

export interface Criterion {
  number: string
  name: string
}

export interface Finding {
  /** The same from one scan to the next. */
  id: string
  check: string
  group: GroupId
  severity: Severity
  title: string
  /** Lines after an item's first are CSS selectors. */
  evidence: string[]
  omitted: number
  why: string
  fix: string
  criteria: Criterion[]
  vulnerabilities: Vulnerability[]
  /** For an accessibility finding, the paths of the pages that have it. */
  pages: string[]
}

export interface CheckResult {
  id: string
  group: GroupId
  expects: string
  status: 'pass' | 'fail' | 'not_checked'
  /** Why it was not checked, or which parts of it were not. */
  gaps: string[]
}

export interface Score {
  points: number
  letter: string
}

export interface Grade {
  /** Null where nothing was checked. */
  overall: Score | null
  security: Score | null
  accessibility: Score | null
  /** Groups in which half or more of the checks could not run. */
  unchecked: GroupId[]
}

export interface PlanPhase {
  name: string
  due: string
  findings: string[]
}

export type FindingSummary = Pick<Finding, 'id' | 'title' | 'severity'>

export interface Changes {
  since: string
  previousScore: Score | null
  fixed: FindingSummary[]
  new: FindingSummary[]
  /** Still open, with evidence that the scan before did not have. */
  changed: FindingSummary[]
  /** Open before, and beyond what this scan could check. */
  notRechecked: FindingSummary[]
}

/** What is stored and downloaded. It is built once, so later rules never rewrite it. */
export interface Report {
  format: 1
  siteUrl: string
  createdAt: string
  scannedAt: string
  scope: { wordpress: string | null; extensions: number; files: number; pages: string[] }
  grade: Grade
  findings: Finding[]
  plan: PlanPhase[]
  checks: CheckResult[]
  changes: Changes | null
  vulnerabilityData: FeedSummary | null
  /** Records that apply to every release of WordPress. */
  standingVulnerabilities: Vulnerability[]
  copyrights: CopyrightNotice[]
  /** WCAG criteria that no rule tested. */
  manualCriteria: Criterion[]
}
