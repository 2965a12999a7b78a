import { confirmedUser, leadsAbout, tenuresOfEmail } from '~/features/ownership/tenure.server'
import { transact, type Transaction } from '~/platform/db/client.server'
import type { Lead } from '~/platform/db/generated/client'
import type { Sender } from '~/platform/forms/handle-form.server'
import {
  mailAllowance,
  recipientRateLimit,
  unlessFlagged,
  type Clearance,
  type MailAllowance,
} from '~/platform/mail/budget.server'
import type { MailBlock } from '~/platform/mail/message'
import { OWNER, queueMail } from '~/platform/mail/outbox.server'
import { issueToken } from '~/platform/security/tokens.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { REPORT_LINK_DAYS } from '../lifetimes'
import { REPORT, type Holder } from '../tokens.server'
import { latestScanFirst } from './order.server'
import { reportRecipient } from './recipient.server'
import { siteNameOf } from './site-name'
import { contentOf } from './stored-report.server'
import { headlineOf } from './summarize'

// A report lists a site's weaknesses, and those stay behind its link.

const EXPIRY_NOTE = `The link works for ${REPORT_LINK_DAYS} days, for anyone who has it. Share it with care.`

export async function issueReportPath(tx: Transaction, holder: Holder, reportId: string) {
  return `/reports/${await issueToken(tx, REPORT, { ...holder, data: reportId })}`
}

export async function reportButton(tx: Transaction, lead: Lead, reportId: string) {
  const url = absoluteUrl(await issueReportPath(tx, { leadId: lead.id }, reportId))
  return { button: 'Open the report', url }
}

/** Which site, and how urgent. A stranger can choose both, so an unconfirmed email gets neither. */
async function gistOf(tx: Transaction, id: string): Promise<[string, string][]> {
  const report = contentOf(await tx.report.findUniqueOrThrow({ where: { id } }))
  return [
    ['Site', siteNameOf(report)],
    ['Result', headlineOf(report)],
  ]
}

async function queueReport(
  tx: Transaction,
  lead: Lead,
  reportId: string,
  envelope: { to: string } & Clearance,
) {
  const isConfirmed = await confirmedUser(tx, envelope.to)
  const gist: MailBlock[] = isConfirmed ? [{ facts: await gistOf(tx, reportId) }] : []
  const message = {
    kind: 'audit-report',
    linkLifetime: REPORT.lifetime,
    subject: 'Your audit report is ready',
    heading: 'Your audit report is ready',
    blocks: [
      ...gist,
      'It has what to do first, every finding with its fix, and a dated plan.',
      await reportButton(tx, lead, reportId),
      EXPIRY_NOTE,
    ],
  }
  await queueMail(tx, message, { ...envelope, leadId: lead.id })
}

/** Without an allowance, as when staff send it, no budget applies. */
export async function envelopeFor(tx: Transaction, lead: Lead, allowance?: MailAllowance) {
  const to = await reportRecipient(tx, lead)
  const isBudgeted = allowance && !(await confirmedUser(tx, to))
  return { to, ...(isBudgeted ? allowance.toUnconfirmed('reports') : unlessFlagged(lead.flagged)) }
}

export async function mailReport(
  tx: Transaction,
  lead: Lead,
  reportId: string,
  allowance?: MailAllowance,
) {
  await queueReport(tx, lead, reportId, await envelopeFor(tx, lead, allowance))
}

export async function mailReportToOwner(
  tx: Transaction,
  lead: Lead,
  reportId: string,
  allowance: MailAllowance,
) {
  const facts: [string, string | null][] = [
    ...(await gistOf(tx, reportId)),
    ['Email', lead.email],
    ['Website on the request', lead.website],
  ]
  const message = {
    kind: 'owner-audit-report',
    linkLifetime: REPORT.lifetime,
    subject: 'New audit report',
    heading: 'New audit report',
    blocks: [{ facts }, await reportButton(tx, lead, reportId), EXPIRY_NOTE],
    replyTo: lead.email,
  }
  await queueMail(tx, message, { to: OWNER, leadId: lead.id, ...allowance.toOwner() })
}

/**
 * Mails the latest report that matches, and only ever to whoever it was made for. The limits are
 * asked whether or not a report exists, so that neither they nor the result reveal one.
 */
export async function mailNewLink(query: { id: string } | { email: string }, sender: Sender) {
  recipientRateLimit.take(`report ${sender.flagged} ${'id' in query ? query.id : query.email}`)
  const allowance = mailAllowance(sender)
  const clearance = allowance.toUnconfirmed('reports')
  await transact(async (tx) => {
    const where =
      'id' in query ? query : { site: { lead: leadsAbout(await tenuresOfEmail(tx, query.email)) } }
    const select = { id: true, site: { select: { lead: true } } }
    const report = await tx.report.findFirst({ where, select, orderBy: latestScanFirst })
    if (!report?.site.lead) return
    const to = await reportRecipient(tx, report.site.lead)
    const isConfirmed = Boolean(await confirmedUser(tx, to))
    const envelope = { to, ...(isConfirmed ? unlessFlagged(sender.flagged) : clearance) }
    await queueReport(tx, report.site.lead, report.id, envelope)
  }).catch(allowance.refund)
  return { mayBeHeld: Boolean(clearance.hold) }
}
