import { siteNameOf } from '~/features/audit/report/report'
import { headlineOf } from '~/features/audit/report/summarize'
import { reportsOf } from '~/features/organizations/access.server'
import { confirmedUser, personOf, leadsAbout } from '~/features/organizations/person.server'
import { REPORT, type Holder } from '~/features/organizations/site-tokens.server'
import { REPORT_LINK_DAYS } from '~/features/organizations/token-lifetimes'
import { transact, type Transaction } from '~/platform/db/client.server'
import type { Lead, Prisma } from '~/platform/db/generated/client'
import { normalizeEmail } from '~/platform/forms/email'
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
import { reportRecipient } from './recipient.server'
import { accountReportPath, staffReportPath } from './report-access.server'
import { contentOf, latestScanFirst } from './stored-report.server'

// A report lists a site's weaknesses, and those stay behind its link or a sign-in.

const EXPIRY_NOTE = `The link works for ${REPORT_LINK_DAYS} days, for anyone who has it. Share it with care.`

const SIGN_IN_NOTE = 'The report is in your account, so you will be asked to sign in.'

/** A report with what decides who may open it. */
type FiledReport = { id: string; site: { organizationId: string | null } }

const asFiled = { id: true, site: { select: { organizationId: true, lead: true } } }

/** An organization's report opens by its id, after a sign-in. Any other gets a link of its own. */
export async function issueReportPath(tx: Transaction, holder: Holder, { id, site }: FiledReport) {
  if (site.organizationId) return accountReportPath(id)
  return `/reports/${await issueToken(tx, REPORT, { ...holder, data: id })}`
}

export async function reportButton(tx: Transaction, lead: Lead, report: FiledReport) {
  const url = absoluteUrl(await issueReportPath(tx, { leadId: lead.id }, report))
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
  lead: Lead | null,
  report: FiledReport,
  envelope: { to: string } & Clearance,
) {
  const isConfirmed = await confirmedUser(tx, envelope.to)
  const gist: MailBlock[] = isConfirmed ? [{ facts: await gistOf(tx, report.id) }] : []
  const hasLink = !report.site.organizationId
  const path = lead
    ? await issueReportPath(tx, { leadId: lead.id }, report)
    : accountReportPath(report.id)
  const message = {
    kind: 'audit-report',
    linkLifetime: hasLink ? REPORT.lifetime : undefined,
    subject: 'Your audit report is ready',
    blocks: [
      ...gist,
      'It has what to do first, every finding with its fix, and a dated plan.',
      { button: 'Open the report', url: absoluteUrl(path) },
      hasLink ? EXPIRY_NOTE : SIGN_IN_NOTE,
    ],
  }
  await queueMail(tx, message, { ...envelope, leadId: lead?.id })
}

/** Without an allowance, as when staff send it, no budget applies. */
export async function envelopeFor(
  tx: Transaction,
  lead: Lead,
  to: string,
  allowance?: MailAllowance,
  budget: 'reports' | 'trialAlerts' = 'reports',
) {
  const isBudgeted = allowance && !(await confirmedUser(tx, to))
  return { to, ...(isBudgeted ? allowance.toUnconfirmed(budget) : unlessFlagged(lead.flagged)) }
}

/** Returns the email that it went to. */
export async function mailReport(
  tx: Transaction,
  lead: Lead,
  report: FiledReport,
  allowance?: MailAllowance,
) {
  const to = await reportRecipient(tx, lead, report.site.organizationId)
  await queueReport(tx, lead, report, await envelopeFor(tx, lead, to, allowance))
  return to
}

/** A contact who was promised a report, and is not in the team that has it, is told how to get it. */
async function tellContactOutsideTeam(
  tx: Transaction,
  lead: Lead,
  { id, site }: FiledReport,
  allowance: MailAllowance,
) {
  if (!site.organizationId || (lead.kind !== 'audit' && lead.kind !== 'trial')) return
  const contact = await personOf(tx, lead)
  if (contact?.organizationId === site.organizationId || !normalizeEmail(lead.email)) return
  if (await tx.report.count({ where: { leadId: lead.id, id: { not: id } } })) return
  const message = {
    kind: 'audit-report-elsewhere',
    subject: 'Your audit report is with the team that asked for it',
    blocks: [
      'Someone asked for this audit from their account with us, and gave your email address. The report is now in that account, where only their team and our staff can open it.',
      'To read it, ask them for a copy, or to invite you to their team.',
    ],
  }
  const envelope = await envelopeFor(tx, lead, (contact ?? lead).email, allowance)
  await queueMail(tx, message, { ...envelope, leadId: lead.id })
}

/** Mails a request's new report to its reader and to the firm. Returns the reader's email. */
export async function announceReport(
  tx: Transaction,
  lead: Lead,
  report: FiledReport,
  allowance: MailAllowance,
) {
  const to = await mailReport(tx, lead, report, allowance)
  await tellContactOutsideTeam(tx, lead, report, allowance)
  const facts: [string, string | null][] = [
    ...(await gistOf(tx, report.id)),
    ['Email', lead.email],
    ['Website on the request', lead.website],
  ]
  const message = {
    kind: 'owner-audit-report',
    subject: 'New audit report',
    blocks: [
      { facts },
      { button: 'Open in the back office', url: absoluteUrl(staffReportPath(report.id)) },
    ],
    replyTo: lead.email,
  }
  await queueMail(tx, message, { to: OWNER, leadId: lead.id, ...allowance.toOwner() })
  return to
}

type Wanted = { id: string } | { email: string }

/** By the sites' ids, because through Prisma's two joins SQLite would read every report. */
async function unclaimedReportsAbout(tx: Transaction, person: Pick<Lead, 'personId' | 'email'>) {
  const sites = await tx.site.findMany({
    where: { organizationId: null, lead: leadsAbout(person) },
  })
  return { siteId: { in: sites.map(({ id }) => id) } }
}

/** The report that a new link is for: an expired link's, or the newest that an email may open. */
async function findWanted(tx: Transaction, wanted: Wanted) {
  const newest = (where: Prisma.ReportWhereInput) =>
    tx.report.findFirst({ where, select: asFiled, orderBy: latestScanFirst })
  const member = 'email' in wanted ? await confirmedUser(tx, wanted.email) : null
  if (member?.organizationId) {
    const report = await newest(reportsOf(member))
    return report && { report, lead: null, to: member.email }
  }
  const report = await newest(
    'id' in wanted
      ? { id: wanted.id, site: { organizationId: null } }
      : await unclaimedReportsAbout(tx, { ...wanted, personId: member?.id ?? null }),
  )
  const lead = report?.site.lead
  return report && lead && { report, lead, to: await reportRecipient(tx, lead) }
}

/**
 * Mails the way to a report, and only ever to someone who may open it. The limits are asked whether
 * or not a report exists, so that neither they nor the result reveal one.
 */
export async function mailNewLink(wanted: Wanted, sender: Sender) {
  recipientRateLimit.take(`report ${sender.flagged} ${'id' in wanted ? wanted.id : wanted.email}`)
  const allowance = mailAllowance(sender)
  const clearance = allowance.toUnconfirmed('reports')
  await transact(async (tx) => {
    const found = await findWanted(tx, wanted)
    if (!found) return
    const { report, lead, to } = found
    const isConfirmed = Boolean(await confirmedUser(tx, to))
    const envelope = { to, ...(isConfirmed ? unlessFlagged(sender.flagged) : clearance) }
    await queueReport(tx, lead, report, envelope)
  }).catch(allowance.refund)
  return { mayBeHeld: Boolean(clearance.hold) }
}
