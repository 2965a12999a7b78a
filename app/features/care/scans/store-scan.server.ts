import type { Scan } from '~/features/audit/scan/payload'
import type { Transaction } from '~/platform/db/client.server'
import type { Lead } from '~/platform/db/generated/client'
import { sha256 } from '~/platform/security/crypto.server'
import { liveConnection } from '../connection-state'
import { coverageOf, type CareSite } from '../coverage'
import { observeScan } from '../findings/observe-scan'
import { updateLedger } from '../findings/update-ledger.server'
import type { JudgedScan } from './judge-scan.server'

const idFor = (senderId: string, scanId: string) => sha256(`${senderId} ${scanId}`).slice(0, 32)

/** The same scan, if it has already come with a code of the site or of its request. */
export function findStoredScan(tx: Transaction, site: CareSite, { scan_id }: Scan) {
  const ids = [site.id, site.leadId].flatMap((sender) => (sender ? idFor(sender, scan_id) : []))
  return tx.scanRecord.findFirst({ where: { id: { in: ids } } })
}

/** Stores the scan, and its report unless the last one says the same. */
export async function storeScan(
  tx: Transaction,
  site: CareSite,
  lead: Lead | null,
  judged: JudgedScan,
) {
  const { scanId, report, scannedAt, isScheduled, sameAs } = judged
  const id = idFor(lead?.id ?? site.id, scanId)
  const { id: siteId, leadId } = site
  const { letter: grade = 'none', points: score } = report.grade.overall ?? {}
  if (!sameAs) {
    const data = { id, siteId, leadId, grade, scannedAt, content: JSON.stringify(report) }
    await tx.report.create({ data, select: { id: true } })
  }
  if (leadId)
    await tx.auditRequest.updateMany({ where: { id: leadId }, data: { status: 'reported' } })
  return tx.scanRecord.create({
    data: { id, siteId, reportId: sameAs ?? id, scannedAt, isScheduled, grade, score },
  })
}

/**
 * The site's URL, software list and ledger follow its latest scan. Returns what changed, or null for
 * an old scan that arrived late, which says nothing of the site today.
 */
export async function updateSite(tx: Transaction, site: CareSite, judged: JudgedScan) {
  const { report, scannedAt, previous, software } = judged
  const siteId = site.id
  const newer = { siteId, scannedAt: { gt: scannedAt } }
  if (await tx.scanRecord.findFirst({ where: newer, select: { id: true } })) return null

  const matchedFeed = report.vulnerabilityData?.loadedAt ?? ''
  const isFeedStale =
    (await tx.softwareList.count({ where: { siteId, matchedFeed: { gt: matchedFeed } } })) > 0

  if (site.url !== report.siteUrl) {
    await tx.site.update({ where: { id: siteId }, data: { url: report.siteUrl } })
  }
  if (software && liveConnection(site) && coverageOf(site).isCovered) {
    const list = { scannedAt, matchedFeed, content: JSON.stringify(software) }
    await tx.softwareList.upsert({ where: { siteId }, create: { siteId, ...list }, update: list })
  }
  const rows = await tx.findingRecord.findMany({ where: { siteId, closedAt: null } })
  const observation = observeScan(report, { at: scannedAt, previous, isFeedStale })
  return updateLedger(tx, siteId, rows, observation)
}
