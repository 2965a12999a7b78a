import type { Transaction } from '~/platform/db/client.server'
import { liveConnection } from '../connection-state'
import { coverageOf, type CareSite } from '../coverage'
import { observeScan } from '../findings/observe-scan'
import { updateLedger } from '../findings/update-ledger.server'
import type { JudgedScan } from './judge-scan.server'

async function storeReport(tx: Transaction, site: CareSite, id: string, judged: JudgedScan) {
  const { report, scannedAt, isScheduled, sameAs } = judged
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

/** The site's URL, software list and ledger follow its latest scan. */
async function updateSite(tx: Transaction, site: CareSite, judged: JudgedScan) {
  const { report, scannedAt, previous, software } = judged
  const siteId = site.id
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

/** `changes` is null for an old scan that arrived late, which says nothing of the site today. */
export async function storeScan(tx: Transaction, site: CareSite, id: string, judged: JudgedScan) {
  const newer = { siteId: site.id, scannedAt: { gt: judged.scannedAt } }
  const isLate = Boolean(await tx.scanRecord.findFirst({ where: newer, select: { id: true } }))
  const record = await storeReport(tx, site, id, judged)
  return { record, changes: isLate ? null : await updateSite(tx, site, judged) }
}
