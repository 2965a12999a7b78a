import { transact, type Transaction } from '~/platform/db/client.server'
import type { Lead } from '~/platform/db/generated/client'
import { mailAllowance } from '~/platform/mail/budget.server'
import { sha256 } from '~/platform/security/crypto.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { settings } from '~/platform/settings/settings.server'
import { HOUR } from '~/platform/time'
import { vulnerabilitiesFor } from '../feed/feed-file.server'
import { buildReport } from '../report/build-report'
import { mailReport, mailReportToOwner, issueReportPath } from '../report/links.server'
import type { Report } from '../report/report'
import type { Scan } from '../scan/payload'
import { placeInHistory } from './history.server'
import { saveSite } from './site.server'

const emailRateLimit = createRateLimit({
  limit: 20,
  window: HOUR,
  reason: 'Too many scans were sent for this address.',
})

/** Builds, stores and mails a scan's report. Idempotent: resending a scan makes no second one. */
export async function createReport(lead: Lead, scan: Scan, ip: string) {
  emailRateLimit.take(lead.email)
  const vulnerabilities = await vulnerabilitiesFor(settings().DATA_DIR, scan)
  const now = new Date()
  const { scannedAt, previous } = await placeInHistory(lead, scan, now)
  const report = buildReport(scan, { now, vulnerabilities, previous })
  const id = sha256(`${lead.id} ${scan.scan_id}`).slice(0, 32)

  const allowance = mailAllowance({ ip, flagged: lead.flagged })
  return transact(async (tx) => {
    const isNew = (await tx.report.count({ where: { id } })) === 0
    if (isNew) {
      await store(tx, lead, id, report, scannedAt)
      await mailReport(tx, lead, id, allowance)
      await mailReportToOwner(tx, lead, id, allowance)
    }
    return { isNew, path: await issueReportPath(tx, lead.id, id) }
  }).catch(allowance.refund)
}

async function store(tx: Transaction, lead: Lead, id: string, report: Report, scannedAt: Date) {
  const site = await saveSite(tx, lead.id, report.siteUrl, scannedAt)
  const grade = report.grade.overall?.letter ?? 'none'
  const content = JSON.stringify(report)
  const data = { id, siteId: site.id, leadId: lead.id, grade, scannedAt, content }
  await tx.report.create({ data, select: { id: true } })
  await tx.auditRequest.updateMany({ where: { id: lead.id }, data: { status: 'reported' } })
}
