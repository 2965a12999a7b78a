import type { Transaction } from '~/platform/db/client.server'
import type { Lead, ScanRecord } from '~/platform/db/generated/client'
import type { MailAllowance } from '~/platform/mail/budget.server'
import { OWNER } from '~/platform/mail/outbox.server'
import { firstScanAlert, scanAlert } from '../alerts/alerts'
import { sendAlert } from '../alerts/send-alert.server'
import { coverageOf, type CareSite } from '../coverage'
import type { Changes } from '../findings/update-ledger.server'
import { announceReport } from '../reports/mail-report.server'
import type { JudgedScan } from './judge-scan.server'

type StoredScan = {
  site: CareSite
  /** Set if the scan came with a request's pairing code. */
  lead: Lead | null
  judged: JudgedScan
  record: ScanRecord
  changes: Changes | null
}

function alertFor({ site, judged, record, changes }: StoredScan) {
  if (!changes) return null
  if (!judged.previous) return firstScanAlert(site, judged.report.findings, record.id)
  return scanAlert(site, changes, record.reportId)
}

/** Queues a scan's mail. A request gets its report, and a team its alert. */
export async function announceScan(tx: Transaction, scan: StoredScan, allowance: MailAllowance) {
  const { site, lead, record } = scan
  const alert = alertFor(scan)
  if (lead) {
    const reader = await announceReport(tx, lead, { id: record.id, site }, allowance)
    if (alert && coverageOf(site).isCovered) await sendAlert(tx, alert, [reader, OWNER])
  } else if (alert) await sendAlert(tx, alert)
}
