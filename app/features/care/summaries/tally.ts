import { isUrgent } from '../findings/ledger'
import { countUrgent } from '../urgent-counts'
import { startOf } from './month'
import type { Entry, Tally } from './summary'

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
