import { buildReport } from '~/features/audit/report/build-report'
import { saysTheSame } from '~/features/audit/report/compare'
import { softwareListOf } from '~/features/audit/rules/inventory'
import { factsOf } from '~/features/audit/rules/rule'
import type { Scan } from '~/features/audit/scan/payload'
import { db } from '~/platform/db/client.server'
import { settings } from '~/platform/settings/settings.server'
import { DAY, dayOf, HOUR } from '~/platform/time'
import { liveConnection } from '../connection-state'
import type { CareSite } from '../coverage'
import { vulnerabilitiesFor } from '../feed/feed-file.server'
import { contentOf, latestScanFirst } from '../reports/stored-report.server'
import { isSecret, type Credential } from './credential.server'

/** Builds the scan's report. This is the slow step, and it needs no transaction. */
export async function judgeScan(credential: Credential, site: CareSite | null, scan: Scan) {
  const vulnerabilities = await vulnerabilitiesFor(settings().DATA_DIR, scan)
  const now = new Date()
  const isLive = isSecret(credential)
  const { scannedAt, previous, confirmedAt } = await placeInHistory(site?.id, scan, { now, isLive })
  const isConnected = Boolean(site && liveConnection(site))
  const report = buildReport(scan, {
    now,
    vulnerabilities,
    previous: previous?.report,
    confirmedAt,
    isConnected,
  })

  const isScheduled = isLive && Boolean(scan.scheduled)
  const facts = factsOf(scan, { vulnerabilities, today: dayOf(now) })
  return {
    scanId: scan.scan_id,
    report,
    scannedAt,
    isScheduled,
    previous: previous?.report,
    /** The report that stands for this scan too. Someone who scans by hand expects a new one. */
    sameAs: isScheduled && previous && saysTheSame(previous.report, report) ? previous.id : null,
    software: facts.has('extensions') ? softwareListOf(facts) : null,
  }
}

export type JudgedScan = Awaited<ReturnType<typeof judgeScan>>

/** A clock that is less far ahead may have just been put right. */
const WRONG_CLOCK = HOUR
/** Two future dates that are further apart than this did not come from one clock. */
const SAME_CLOCK = 30 * DAY
/** The plugin drops a scheduled scan after 3 days, so an older date is a clock that is behind. */
const LONGEST_DELAY = 3 * DAY + HOUR

type Arrival = { now: Date; isLive: boolean }

async function latestUpTo(siteId: string, time: Date) {
  const where = { siteId, scannedAt: { lte: time } }
  const row = await db().report.findFirst({ where, orderBy: latestScanFirst })
  return row ? { id: row.id, scannedAt: row.scannedAt, report: contentOf(row) } : undefined
}

/** A manual scan can wait for its administrator for any time, so only a known lag is corrected. */
async function timeOfLive(scan: Scan, claimed: Date, siteId: string | undefined, now: Date) {
  if (claimed > now) return now
  if (scan.scheduled) return now.getTime() - claimed.getTime() > LONGEST_DELAY ? now : claimed
  const latest = siteId ? await latestUpTo(siteId, now) : undefined
  const lag = latest ? latest.scannedAt.getTime() - Date.parse(latest.report.scannedAt) : 0
  return new Date(Math.min(now.getTime(), claimed.getTime() + Math.max(0, lag)))
}

/**
 * A scan from the future counts from its arrival, or it would stay the latest. The exception is
 * one that the same wrong clock puts before the latest: it keeps its distance from that one.
 */
async function timeOf(scan: Scan, siteId: string | undefined, { now, isLive }: Arrival) {
  // The database cannot read back every year that a scan can name.
  const claimed = new Date(Math.max(0, Date.parse(scan.scanned_at)))
  if (isLive) return timeOfLive(scan, claimed, siteId, now)
  if (claimed <= now) return claimed
  const isClockWrong = claimed.getTime() - now.getTime() > WRONG_CLOCK
  const latest = siteId && isClockWrong && (await latestUpTo(siteId, now))
  if (!latest) return now
  const earlierBy = Date.parse(latest.report.scannedAt) - claimed.getTime()
  const isEarlier = earlierBy > 0 && earlierBy <= SAME_CLOCK
  return isEarlier ? new Date(latest.scannedAt.getTime() - earlierBy) : now
}

/** When a scan was taken, and the report on the site's scan before it. */
async function placeInHistory(siteId: string | undefined, scan: Scan, arrival: Arrival) {
  const scannedAt = await timeOf(scan, siteId, arrival)
  const previous = siteId ? await latestUpTo(siteId, scannedAt) : undefined
  if (!previous) return { scannedAt }
  const unchanged = await db().scanRecord.findFirst({
    where: { reportId: previous.id, id: { not: previous.id }, scannedAt: { lte: scannedAt } },
    orderBy: { scannedAt: 'desc' },
  })
  return { scannedAt, previous, confirmedAt: unchanged?.scannedAt.toISOString() }
}
