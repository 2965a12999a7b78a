import type { ScanRecord } from '~/platform/db/generated/client'
import { formatDate } from '~/platform/time'

type Scan = Pick<ScanRecord, 'scannedAt' | 'grade' | 'score'>

/** The chart's own units. Its height is the score. */
export const CHART_WIDTH = 1000

/** Scans in a row with one score are one period, so a quiet year is one line and one row. */
export function historyOf(oldestFirst: Scan[]) {
  const [first, last] = [oldestFirst[0], oldestFirst.at(-1)]
  if (!first || !last) return null
  const span = last.scannedAt.getTime() - first.scannedAt.getTime()
  const xOf = ({ scannedAt }: Scan, index: number) => {
    const share = span
      ? (scannedAt.getTime() - first.scannedAt.getTime()) / span
      : index / Math.max(1, oldestFirst.length - 1)
    return Math.round(share * CHART_WIDTH)
  }

  const runs: { start: Scan; end: Scan; x: number; scans: number }[] = []
  oldestFirst.forEach((scan, index) => {
    const run = runs.at(-1)
    if (run?.start.score === scan.score) Object.assign(run, { end: scan, scans: run.scans + 1 })
    else runs.push({ start: scan, end: scan, x: xOf(scan, index), scans: 1 })
  })
  return {
    scans: oldestFirst.length,
    from: formatDate(first.scannedAt),
    to: formatDate(last.scannedAt),
    ticks: [...new Set(oldestFirst.map(xOf))],
    periods: runs.map(({ start, end, x, scans }) => ({
      from: formatDate(start.scannedAt),
      to: formatDate(end.scannedAt),
      grade: start.grade,
      score: start.score,
      x,
      scans,
    })),
  }
}

export type History = NonNullable<ReturnType<typeof historyOf>>
