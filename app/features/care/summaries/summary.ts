// What is stored, and how it is counted. A kept summary is never worked out again, so a new
// field needs a migration.
import type { Severity } from '~/features/audit/rules/rule'
import { countUrgent, isUrgent, type UrgentCounts } from '../findings/ledger'
import { startOf } from './month'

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
  expectedUrgent: UrgentCounts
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

export const timeOpen = ({ openedAt, closedAt = openedAt }: Entry) =>
  Date.parse(closedAt) - Date.parse(openedAt)

function timeToFix(fixed: Entry[]) {
  const times = fixed.map(timeOpen).sort((a, b) => a - b)
  const middle = (times.length - 1) / 2
  const [lower, upper] = [times[Math.floor(middle)], times[Math.ceil(middle)]]
  if (lower === undefined || upper === undefined) return null
  return { median: (lower + upper) / 2, longest: times.at(-1) ?? upper }
}

export function tally(entries: Entry[], month: string): Tally {
  const ending = (outcome: Entry['outcome']) => entries.filter((it) => it.outcome === outcome)
  const start = startOf(month).toISOString()
  const found = entries.filter(({ openedAt }) => openedAt >= start).length
  return {
    carriedOver: entries.length - found,
    found,
    fixed: ending('fixed').length,
    dropped: ending('dropped').length,
    open: ending('open').length,
    expected: ending('expected').length,
    urgent: ending('open').filter(isUrgent).length,
    expectedUrgent: countUrgent(ending('expected')),
    timeToFix: timeToFix(ending('fixed')),
  }
}
