import { siteNameOf, type Report, type ShownReport } from '~/features/audit/report/report'
import { db } from '~/platform/db/client.server'
import type { Prisma, Report as StoredReport } from '~/platform/db/generated/client'
import { attachment } from '~/platform/http/download.server'
import { readableUrl } from '~/platform/readable-host.server'
import { dayOf } from '~/platform/time'

/** By scan time, since a saved scan can be uploaded long after a newer one. */
export const latestScanFirst: Prisma.ReportOrderByWithRelationInput[] = [
  { scannedAt: 'desc' },
  { createdAt: 'desc' },
]

export const contentOf = (row: { content: string }): Report => JSON.parse(row.content)

/** What the page shows of a stored report, for anyone who may open it. */
export async function shownReport(row: StoredReport): Promise<ShownReport> {
  const report = contentOf(row)
  const latest = await db().report.findFirst({
    where: { siteId: row.siteId },
    select: { id: true },
    orderBy: latestScanFirst,
  })
  return { ...report, hasNewerScan: latest?.id !== row.id }
}

/** For the page that its owner sees. Staff see the host in punycode, which cannot mimic another. */
export async function readableReport(row: StoredReport): Promise<ShownReport> {
  const report = await shownReport(row)
  return { ...report, siteName: readableUrl(siteNameOf(report)) }
}

export function reportFile(report: Report) {
  const filename = `audit-report-${dayOf(report.createdAt)}.json`
  return attachment(JSON.stringify(report, null, 2), 'application/json; charset=utf-8', filename)
}
