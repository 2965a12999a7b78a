// What is stored. A kept summary is never worked out again, so a new field must be optional.
import type { Severity } from '~/features/audit/rules/rule'
import type { UrgentCounts } from '../urgent-counts'

/** A finding that was open at some time in the month, as it stood at the month's end. */
export interface Entry {
  title: string
  severity: Severity
  openedAt: string
  /** `dropped`: closed with no proof of a fix. */
  outcome: 'open' | 'expected' | 'fixed' | 'dropped'
  closedAt?: string
  expected?: { reason: string; at: string; by: 'team' | 'staff' }
}

/** `carriedOver` and `found` add up to `fixed`, `dropped`, `open` and `expected`. */
export interface Tally extends Record<Entry['outcome'], number> {
  carriedOver: number
  found: number
  /** Of the open ones, those that are critical or high. */
  urgent: number
  expectedUrgent?: UrgentCounts
  /** In milliseconds. Null if nothing was fixed. */
  timeToFix: { median: number; longest: number } | null
}

export interface Figures extends Tally {
  scans: number
  scheduledScans: number
}

export interface Standing {
  scannedAt: string
  grade: { letter: string; points: number } | null
}

export interface SiteMonth {
  name: string
  figures: Figures
  /** The days of the month on which it was scanned. */
  scanDays: number[]
  /** Its last scan before the month, and its last before the month's end. */
  before: Standing | null
  after: Standing | null
  entries: Entry[]
}

export interface Summary {
  format: 1
  month: string
  organization: string
  preparedAt: string
  total: Figures
  severities: Record<Severity, Tally>
  /** The most urgent first. */
  sites: SiteMonth[]
}

export const summaryIn = ({ content }: { content: string }): Summary => JSON.parse(content)
