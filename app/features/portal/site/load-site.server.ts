import { careStateOf, liveConnection } from '~/features/care/connection-state'
import { hasRoom } from '~/features/care/coverage'
import { offerPluginTo } from '~/features/care/plugin/offer-plugin.server'
import { latestScanFirst } from '~/features/care/reports/stored-report.server'
import { managedBy } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import { DAY, formatDateTime } from '~/platform/time'
import { loadFindings } from '../findings/load-findings.server'
import { siteRow } from '../site-rows.server'
import { nameFor, reportPathFor, requireSite, type Viewer } from '../viewer.server'
import { historyOf } from './scan-history'

const HISTORY_DAYS = 366
const MAX_SCANS = 1500
const REPORTS_PER_PAGE = 30

/** The year up to its latest scan. */
async function loadHistory(siteId: string) {
  const scans = await db().scanRecord.findMany({
    where: { siteId },
    select: { scannedAt: true, grade: true, score: true },
    orderBy: [{ scannedAt: 'desc' }, { createdAt: 'desc' }],
    take: MAX_SCANS,
  })
  const start = (scans[0]?.scannedAt.getTime() ?? 0) - HISTORY_DAYS * DAY
  return historyOf(scans.filter(({ scannedAt }) => scannedAt.getTime() >= start).reverse())
}

/** Reports are numbered from the first. `upTo` is the number of the newest one to list. */
async function loadReports(viewer: Viewer, siteId: string, upTo: number) {
  const count = await db().report.count({ where: { siteId } })
  const newest = Number.isInteger(upTo) && upTo > 0 ? Math.min(upTo, count) : count
  const rows = await db().report.findMany({
    where: { siteId },
    select: { id: true, grade: true, scannedAt: true },
    orderBy: latestScanFirst,
    skip: count - newest,
    take: REPORTS_PER_PAGE,
  })
  return {
    hasNewer: newest < count,
    older: newest - rows.length,
    rows: rows.map(({ id, grade, scannedAt }, index) => ({
      href: reportPathFor(viewer, id),
      number: newest - index,
      made: formatDateTime(scannedAt),
      grade,
    })),
  }
}

export async function loadSite(viewer: Viewer, id: string, reportsUpTo: string | null) {
  const { user, isStaff } = viewer
  const site = await requireSite(db(), viewer, id)
  const { url, movingTo, organization, leadId } = site
  // Each view makes a code, so only a site that needs one offers it unasked.
  const offersPlugin = !isStaff && ['waiting', 'disconnected'].includes(careStateOf(site))
  const isOwner = !isStaff && Boolean(managedBy(user))
  return {
    ...(await siteRow(viewer, site, { withTrend: true })),
    url,
    isStaff,
    customer: organization && { id: organization.id, name: organization.name },
    leadId,
    move: movingTo ? { url: movingTo, name: nameFor(viewer, movingTo) } : null,
    plugin: offersPlugin ? { offer: await offerPluginTo({ siteId: id, userId: user.id }) } : null,
    may: {
      putOnPlan: !isStaff && !site.careSince && hasRoom(organization),
      disconnect: Boolean(liveConnection(site)),
      remove: isOwner && Boolean(site.careSince),
      delete: isOwner,
    },
    history: await loadHistory(id),
    findings: await loadFindings(viewer, id),
    reports: await loadReports(viewer, id, Number(reportsUpTo)),
  }
}

export type SiteView = Awaited<ReturnType<typeof loadSite>>
