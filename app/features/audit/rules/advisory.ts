export interface VersionRange {
  /** "*" is unbounded. */
  from: string
  fromInclusive: boolean
  to: string
  toInclusive: boolean
}

export interface CopyrightNotice {
  notice: string
  license: string
  licenseUrl: string | null
}

/** One feed record, as it applies to one piece of software. */
export interface Advisory {
  id: string
  type: string
  /** In lower case. */
  slug: string
  /** The software's name. Data that an earlier release loaded lacks the optional fields. */
  name?: string
  title: string
  url: string | null
  cve: string | null
  score: number | null
  vector?: string
  /** The day on which it was published or last updated. */
  revisedOn?: string
  informational: boolean
  ranges: VersionRange[]
  patchedIn: string[]
  notices: CopyrightNotice[]
}

export interface FeedSummary {
  source: string
  records: number
  /** The day of the newest record: a file that was loaded today may be a year old. */
  dataDate: string
  loadedAt: string
}

/** The advisories about one site's software, whichever versions they affect. */
export interface VulnerabilityData {
  summary: FeedSummary
  advisories: Advisory[]
}
