import { coverageOf, withCare, type CareSite } from '~/features/care/coverage'
import { countUrgent, expectedNote, URGENT } from '~/features/care/findings/ledger'
import { latestScanFirst } from '~/features/care/reports/stored-report.server'
import { sitesOf, type Actor } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import type { ScanRecord } from '~/platform/db/generated/client'
import { namesakeAt } from '~/platform/text'
import { DAY, formatDate, formatDateTime } from '~/platform/time'
import { nextScanOf, standingOf } from './standing'
import { nameFor, type Viewer } from './viewer.server'

const MAX_SITES = 100
const TREND_DAYS = 30

/** Against the last graded scan that is a month older, or else against the first. */
async function trendOf({ id, siteId, scannedAt, score }: ScanRecord) {
  if (score === null) return null
  const graded = { siteId, id: { not: id }, score: { not: null } }
  const monthBefore = new Date(scannedAt.getTime() - TREND_DAYS * DAY)
  const before =
    (await db().scanRecord.findFirst({
      where: { ...graded, scannedAt: { lte: monthBefore } },
      orderBy: { scannedAt: 'desc' },
    })) ??
    (await db().scanRecord.findFirst({
      where: graded,
      orderBy: [{ scannedAt: 'asc' }, { createdAt: 'asc' }],
    }))
  return before && { points: score - (before.score ?? 0), since: formatDate(before.scannedAt) }
}

async function urgentIn(siteId: string) {
  const rows = await db().findingRecord.findMany({
    where: { siteId, closedAt: null, severity: { in: URGENT } },
    select: { severity: true, expectedAt: true },
  })
  return {
    urgent: countUrgent(rows.filter(({ expectedAt }) => !expectedAt)),
    expectedNote: expectedNote(countUrgent(rows.filter(({ expectedAt }) => expectedAt))),
  }
}

/** A site at a glance. */
export async function siteRow(viewer: Viewer, site: CareSite) {
  const last = await db().scanRecord.findFirst({
    where: { siteId: site.id },
    orderBy: [{ scannedAt: 'desc' }, { createdAt: 'desc' }],
  })
  const report = await db().report.findFirst({
    where: { siteId: site.id },
    select: { id: true, scannedAt: true },
    orderBy: latestScanFirst,
  })
  return {
    id: site.id,
    name: nameFor(viewer, site.url),
    isInCare: coverageOf(site).isCovered,
    isMoving: Boolean(site.movingTo),
    standing: standingOf(site),
    score: last && last.score !== null ? { letter: last.grade, points: last.score } : null,
    trend: last && (await trendOf(last)),
    ...(await urgentIn(site.id)),
    lastScan: last && formatDateTime(last.scannedAt),
    nextScan: nextScanOf(site),
    report: report && { id: report.id, made: formatDate(report.scannedAt) },
  }
}

export type SiteRow = Awaited<ReturnType<typeof siteRow>>

/** `namesake` tells it from an earlier row of the same name, as in " (2)". */
export type ListedSite = SiteRow & { namesake: string }

const needsAttention = (row: SiteRow) => Number(row.standing.tone === 'attention' || row.isMoving)

/** Sites in care come first, since what is known of the others may be long out of date. */
const worstFirst = (a: SiteRow, b: SiteRow) =>
  Number(b.isInCare) - Number(a.isInCare) ||
  b.urgent.critical - a.urgent.critical ||
  b.urgent.high - a.urgent.high ||
  needsAttention(b) - needsAttention(a) ||
  (a.score?.points ?? 100) - (b.score?.points ?? 100) ||
  a.name.localeCompare(b.name, 'en')

/** The organization's sites, worst first. `count` includes any that the limit left out. */
export async function loadSiteRows(user: Actor) {
  const where = sitesOf(user)
  const sites = await db().site.findMany({
    where,
    include: withCare,
    orderBy: [{ careSince: { sort: 'asc', nulls: 'last' } }, { createdAt: 'desc' }],
    take: MAX_SITES,
  })
  const rows = await Promise.all(sites.map((site) => siteRow({ user, isStaff: false }, site)))
  const names = rows.map(({ name }) => name)
  const listed = rows.map((row, index): ListedSite => ({
    ...row,
    namesake: namesakeAt(names, index),
  }))
  return { rows: listed.sort(worstFirst), count: await db().site.count({ where }) }
}
