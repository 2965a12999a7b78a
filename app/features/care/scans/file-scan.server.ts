import type { Scan } from '~/features/audit/scan/payload'
import { transact, type Transaction } from '~/platform/db/client.server'
import type { ScanRecord } from '~/platform/db/generated/client'
import { mailAllowance, type MailAllowance } from '~/platform/mail/budget.server'
import { OWNER } from '~/platform/mail/outbox.server'
import { sha256 } from '~/platform/security/crypto.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { HOUR } from '~/platform/time'
import { firstScanAlert, scanAlert } from '../alerts/alerts'
import { sendAlert } from '../alerts/send-alert.server'
import { recordContact } from '../connection.server'
import { coverageOf, type CareSite } from '../coverage'
import { sitePath } from '../paths'
import { announceReport, issueReportPath } from '../reports/mail-report.server'
import { standingOf } from './answer.server'
import { isSecret, type Credential } from './credential.server'
import { coveredSite, lookUpSite, pairSite } from './find-site.server'
import { judgeScan, type JudgedScan } from './judge-scan.server'
import { storeScan } from './store-scan.server'

const scanRateLimit = createRateLimit({
  limit: 20,
  window: HOUR,
  reason: 'Too many scans were sent for this address.',
})

type Filing = {
  credential: Credential
  site: CareSite
  judged: JudgedScan
  allowance: MailAllowance
}

const idFor = (senderId: string, { scan_id }: Scan) => sha256(`${senderId} ${scan_id}`).slice(0, 32)

/** Stores a scan and queues its mail. A request gets its report by mail, and a team its alerts. */
async function storeAndTell(tx: Transaction, id: string, filing: Filing) {
  const { credential, site, judged, allowance } = filing
  const { record, changes } = await storeScan(tx, site, id, judged)
  const alert =
    changes &&
    (judged.previous
      ? scanAlert(site, changes, record.reportId)
      : firstScanAlert(site, judged.report.findings, id))

  if ('lead' in credential) {
    const reader = await announceReport(tx, credential.lead, { id, site }, allowance)
    if (alert && coverageOf(site).isCovered) await sendAlert(tx, alert, [reader, OWNER])
  } else if (alert) await sendAlert(tx, alert)
  return record
}

/** What wp-admin links to. After a scheduled scan, a team wants the site's page. */
function pathTo(
  tx: Transaction,
  { reportId, isScheduled }: ScanRecord,
  { credential, site }: Filing,
) {
  const report = { id: reportId, site }
  if ('lead' in credential) return issueReportPath(tx, { leadId: credential.lead.id }, report)
  if (isScheduled && site.organizationId) return sitePath(site.id)
  const userId = 'userId' in credential ? credential.userId : undefined
  return issueReportPath(tx, { siteId: site.id, userId }, report)
}

/** What a connected plugin is told: whether the scan changed anything, and when the next is due. */
async function standingAfter(
  tx: Transaction,
  site: CareSite,
  record: ScanRecord,
  hasScanned: boolean,
) {
  const coverage = coverageOf(site)
  if (!site.connection || !coverage.isCovered) return {}
  const connection = await recordContact(tx, site.connection, coverage, { hasScanned })
  return { is_changed: record.reportId === record.id, ...standingOf(site, connection, coverage) }
}

/** Judges, stores and announces a scan. Sending it again, by any route, makes no second one. */
export async function fileScan(credential: Credential, scan: Scan, ip: string) {
  const url = scan.site_url
  const lead = 'lead' in credential ? credential.lead : null
  const known = await lookUpSite(credential, url)
  // One email can be named in any number of trials, so their scans count against the email.
  const stranger = lead ?? (known?.careSince ? null : known?.lead)
  scanRateLimit.take(stranger?.email ?? known?.id ?? '')
  const judged = await judgeScan(credential, known, scan)

  const allowance = mailAllowance({ ip, flagged: lead?.flagged ?? false })
  return transact(async (tx) => {
    const site = await (isSecret(credential)
      ? coveredSite(tx, credential, url)
      : pairSite(tx, credential, url))
    const filing = { credential, site, judged, allowance }
    const ids = [site.id, site.leadId].flatMap((sender) => (sender ? idFor(sender, scan) : []))
    const earlier = await tx.scanRecord.findFirst({ where: { id: { in: ids } } })
    const record = earlier ?? (await storeAndTell(tx, idFor(lead?.id ?? site.id, scan), filing))

    const standing = isSecret(credential) ? await standingAfter(tx, site, record, !earlier) : {}
    return { isNew: !earlier, path: await pathTo(tx, record, filing), standing }
  }).catch(allowance.refund)
}
