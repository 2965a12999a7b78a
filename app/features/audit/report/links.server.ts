import { transact, type Transaction } from '~/platform/db/client.server'
import type { Lead, Prisma } from '~/platform/db/generated/client'
import { recipientRateLimit, OWNER, queueMail } from '~/platform/mail/outbox.server'
import { issueToken } from '~/platform/security/tokens.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { REPORT_LINK_DAYS } from '../lifetimes'
import { REPORT } from '../tokens.server'

// A report lists a site's weaknesses, so these mails carry its link and nothing from it.

const EXPIRY_NOTE = `The link works for ${REPORT_LINK_DAYS} days, for anyone who has it. Share it with care.`

export async function issueReportPath(tx: Transaction, leadId: string, reportId: string) {
  return `/reports/${await issueToken(tx, REPORT, { leadId, data: reportId })}`
}

async function reportButton(tx: Transaction, lead: Lead, reportId: string) {
  const url = absoluteUrl(await issueReportPath(tx, lead.id, reportId))
  return { button: 'Open the report', url }
}

export async function mailReport(tx: Transaction, lead: Lead, reportId: string) {
  const message = {
    kind: 'audit-report',
    subject: 'Your audit report is ready',
    heading: 'Your audit report is ready',
    blocks: [
      'It has a summary, every finding with its fix, and a dated plan.',
      await reportButton(tx, lead, reportId),
      EXPIRY_NOTE,
    ],
  }
  await queueMail(tx, message, { to: lead.email, leadId: lead.id, held: lead.flagged })
}

export async function mailReportToOwner(tx: Transaction, lead: Lead, reportId: string) {
  const facts: [string, string | null][] = [
    ['Email', lead.email],
    ['Website on the request', lead.website],
  ]
  const message = {
    kind: 'owner-audit-report',
    subject: 'New audit report',
    heading: 'New audit report',
    blocks: [{ facts }, await reportButton(tx, lead, reportId), EXPIRY_NOTE],
    replyTo: lead.email,
  }
  await queueMail(tx, message, { to: OWNER, leadId: lead.id, held: lead.flagged })
}

/** Mails the newest report that matches, and only ever to the email that requested the audit. */
export function mailNewLink(query: { id: string } | { email: string }) {
  // Counted whether or not a report exists, so that the rate limit does not reveal one.
  recipientRateLimit.take('id' in query ? query.id : query.email)
  const where: Prisma.ReportWhereInput = 'id' in query ? query : { lead: query }
  return transact(async (tx) => {
    const select = { id: true, lead: true }
    const report = await tx.report.findFirst({ where, select, orderBy: { createdAt: 'desc' } })
    if (report) await mailReport(tx, report.lead, report.id)
  })
}
