import type { Advisory, CopyrightNotice, FeedSummary } from '../rules/advisory'
import type { GroupId } from '../rules/groups'
import type { Advice, Details } from '../rules/rule'

export interface Vulnerability extends Pick<Advisory, 'id' | 'title' | 'url' | 'cve' | 'score'> {
  /** Null where the record does not say. */
  needsSignIn: boolean | null
  /** The record may be about other software with the same slug. */
  uncertain: boolean
}

interface Criterion {
  number: string
  name: string
}

export interface Finding extends Advice, Details {
  /** The same from one scan to the next. */
  id: string
  check: string
  group: GroupId
  criteria: Criterion[]
  vulnerabilities: Vulnerability[]
  /** The finding that was charged for the same cause. This one then costs nothing. */
  sameCauseAs?: string
}

export interface CheckResult {
  id: string
  group: GroupId
  expects: string
  status: 'pass' | 'fail' | 'not_checked'
  /** Why it was not checked, or which parts of it were not. */
  gaps: string[]
  /** The targets that the gaps hide. Without it, they may hide any. */
  unseen?: string[]
}

/** A row of the table of versions. */
export interface SoftwareVersion {
  type: string
  slug: string
  name: string
  active: boolean
  installed: string
  latest: string | null
  /** The release to move to: newer than the installed one, and covered by no record. */
  safe: string | null
  /** unknown: wordpress.org did not say whether it is current. It has no matching record. */
  state: 'vulnerable' | 'uncertain' | 'closed' | 'outdated' | 'current' | 'unknown'
  /** The id of the finding that lists its vulnerabilities. */
  finding: string | null
}

export interface Score {
  points: number
  letter: string
}

export interface Grade {
  /** The lower of the two. Null if security has no letter, and security's if only that has one. */
  overall: Score | null
  /** Null for a half that was mostly not checked. */
  security: Score | null
  accessibility: Score | null
  /** Groups in which half or more of the checks could not run. */
  unchecked: GroupId[]
  /** Groups whose findings cost nothing. */
  ungraded: GroupId[]
  /** How it was worked out, as a paragraph. */
  method: string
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
  /** Open now, and beyond what the scan before could check. */
  firstSeen: FindingSummary[]
  /** Still open, with evidence that the scan before did not have. */
  changed: FindingSummary[]
  /** Open before, and beyond what this scan could check. */
  notRechecked: FindingSummary[]
}

/** An earlier scan's accessibility results, as its browser left them. */
export interface BrowserResults {
  testedAt: string
  /** Whether that scan checked enough to give accessibility a letter. */
  isGraded: boolean
  views: string[]
  checks: CheckResult[]
  findings: Finding[]
}

/** What is stored and downloaded. It is built once, so later rules never rewrite it. */
export interface Report {
  format: 1
  siteUrl: string
  createdAt: string
  scannedAt: string
  scope: {
    /** The version of the audit plugin. */
    plugin: string
    wordpress: string | null
    extensions: number
    files: number
    pages: string[]
    /** Each page in each way that it was tested, as targets. */
    views: string[]
    /** The folders of the plugins that had checksums, as targets. */
    verified: string[]
    /** Checks whose test has changed since, as a migration records. No later scan repeats them. */
    superseded: string[]
  }
  grade: Grade
  /** The most urgent first. */
  findings: Finding[]
  /** WordPress, the plugins and the themes, the most urgent first. */
  software: SoftwareVersion[]
  plan: PlanPhase[]
  checks: CheckResult[]
  changes: Changes | null
  /** Earlier scans' findings that this one could not test, for the next to be compared with. */
  carried: Results[]
  /** Set if the scan had no browser, and `findings` and `checks` hold these in its place. */
  browserResults: BrowserResults | null
  vulnerabilityData: FeedSummary | null
  /** Records that apply to every release of WordPress. */
  standingVulnerabilities: Vulnerability[]
  copyrights: CopyrightNotice[]
  /** WCAG criteria that no rule tested. */
  manualCriteria: Criterion[]
}

/** The part of a report that a comparison needs. */
export type Results = Pick<Report, 'scannedAt' | 'scope' | 'findings' | 'checks' | 'software'>

export type ShownReport = Report & {
  /** The name as its owner writes it, since `URL` gives a host in punycode. */
  siteName?: string
  /** Only the fact: whoever has this report's link has no right to the next one's date or grade. */
  hasNewerScan?: boolean
}

export function siteNameOf({ siteUrl }: Pick<Report, 'siteUrl'>) {
  const { host, pathname } = new URL(siteUrl)
  return host + pathname.replace(/\/$/, '')
}

/** A tested page's URL. The path is the scanned site's word, so one that leads elsewhere gives null. */
export function pageUrl(siteUrl: string, path: string) {
  const { origin, protocol } = new URL(siteUrl)
  if (!URL.canParse(path, origin)) return null
  const url = new URL(path, origin)
  const isOwn = url.origin === origin && url.protocol === protocol && /^https?:$/.test(protocol)
  return isOwn && !url.username && !url.password ? url.href : null
}
