import { carePlanOf, coverageOf, withCare, type CareSite } from '~/features/care/coverage'
import { countUrgent, expectedNote, URGENT } from '~/features/care/findings/ledger'
import { latestScanFirst } from '~/features/care/reports/stored-report.server'
import { db } from '~/platform/db/client.server'
import type { ScanRecord } from '~/platform/db/generated/client'
import { namesakeAt } from '~/platform/text'
import { DAY, formatAge, formatDate, formatDateTime } from '~/platform/time'
import { rankSites, type SiteQuery } from './rank-sites.server'
import { nextScanOf, standingOf } from './standing'
import { nameFor, pathFor, reportPathFor, visibleTo, type Viewer } from './viewer.server'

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

type Owned = { organization: { name: string } | null; lead: { email: string } | null }

export const customerName = ({ organization, lead }: Owned) =>
  organization?.name ?? lead?.email ?? 'No customer'

function customerAndPlan(site: CareSite) {
  const coverage = coverageOf(site)
  const isTrial = coverage.isCovered && coverage.trialEndsAt
  const plan = isTrial ? 'Free trial' : carePlanOf(site.organization)?.title
  return [customerName(site), plan].filter(Boolean).join(' · ')
}

/** A site at a glance. */
export async function siteRow(viewer: Viewer, site: CareSite, { withTrend = false } = {}) {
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
    path: pathFor(viewer, site.id),
    customerAndPlan: viewer.isStaff ? customerAndPlan(site) : null,
    isInCare: coverageOf(site).isCovered,
    isMoving: Boolean(site.movingTo),
    standing: standingOf(site),
    score: last && last.score !== null ? { letter: last.grade, points: last.score } : null,
    trend: last && withTrend ? await trendOf(last) : null,
    ...(await urgentIn(site.id)),
    lastScan: last && { time: formatDateTime(last.scannedAt), age: formatAge(last.scannedAt) },
    nextScan: nextScanOf(site),
    report: report && {
      href: reportPathFor(viewer, report.id),
      made: formatDate(report.scannedAt),
    },
  }
}

export type SiteRow = Awaited<ReturnType<typeof siteRow>>

/** One page of the sites that the viewer may see, the worst first. `count` is of all pages. */
export async function listSites(viewer: Viewer, query: SiteQuery & { withTrend?: boolean }) {
  const organizationId = viewer.isStaff ? query.organizationId : (viewer.user.organizationId ?? '')
  const { ids, count } = await rankSites({ ...query, organizationId })
  const sites = await db().site.findMany({
    where: { id: { in: ids }, ...visibleTo(viewer) },
    include: withCare,
  })
  sites.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
  const rows = await Promise.all(sites.map((site) => siteRow(viewer, site, query)))
  // A site that was audited twice is two sites, whose links must differ.
  const names = rows.map(({ name }) => name)
  const named = rows.map((row, index) => ({ ...row, name: row.name + namesakeAt(names, index) }))
  return { rows: named, count }
}
