import { latestScanFirst } from '~/features/audit/report/order.server'
import { contentOf } from '~/features/audit/report/stored-report.server'
import type { Scan } from '~/features/audit/scan/payload'
import { db } from '~/platform/db/client.server'
import { DAY, HOUR } from '~/platform/time'

/** A clock that is less far ahead may have just been put right. */
const WRONG_CLOCK = HOUR
/** Two future dates that are further apart than this did not come from one clock. */
const SAME_CLOCK = 30 * DAY
/** A connected plugin sends what it has just scanned, so an older date is a clock that is behind. */
const LONGEST_DELAY = 2 * DAY

type Arrival = { now: Date; isLive: boolean }

async function latestUpTo(siteId: string, time: Date) {
  const where = { siteId, scannedAt: { lte: time } }
  const row = await db().report.findFirst({ where, orderBy: latestScanFirst })
  return row ? { id: row.id, scannedAt: row.scannedAt, report: contentOf(row) } : undefined
}

/**
 * A scan from the future counts from its arrival, or it would stay the latest. The exception is
 * one that the same wrong clock puts before the latest: it keeps its distance from that one.
 */
async function timeOf(scan: Scan, siteId: string | undefined, { now, isLive }: Arrival) {
  // The database cannot read back every year that a scan can name.
  const claimed = new Date(Math.max(0, Date.parse(scan.scanned_at)))
  if (isLive && (claimed > now || now.getTime() - claimed.getTime() > LONGEST_DELAY)) return now
  if (claimed <= now) return claimed
  const isClockWrong = claimed.getTime() - now.getTime() > WRONG_CLOCK
  const latest = siteId && isClockWrong && (await latestUpTo(siteId, now))
  if (!latest) return now
  const earlierBy = Date.parse(latest.report.scannedAt) - claimed.getTime()
  const isEarlier = earlierBy > 0 && earlierBy <= SAME_CLOCK
  return isEarlier ? new Date(latest.scannedAt.getTime() - earlierBy) : now
}

/** When a scan was taken, and the report on the site's scan before it. */
export async function placeInHistory(siteId: string | undefined, scan: Scan, arrival: Arrival) {
  const scannedAt = await timeOf(scan, siteId, arrival)
  return { scannedAt, previous: siteId ? await latestUpTo(siteId, scannedAt) : undefined }
}
