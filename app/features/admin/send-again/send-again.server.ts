import { mailReport } from '~/features/care/reports/mail-report.server'
import { reportRecipient } from '~/features/care/reports/recipient.server'
import { withDetails } from '~/features/leads/details'
import { personOf } from '~/features/organizations/person.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import type { Lead, Mail } from '~/platform/db/generated/client'
import { normalizeEmail } from '~/platform/forms/email'
import { errorNotice, successNotice, type Notice } from '~/platform/http/notice'
import { queueMail } from '~/platform/mail/outbox.server'
import { fromNow, MINUTE } from '~/platform/time'
import { notSent, sendNow, stoppedNotice } from '../outbox/send-now.server'
import { confirmationOf } from './confirmation.server'
import { canBeReplaced, REPORT_MAIL } from './kinds'
import { reportFinder } from './report-finder.server'

const REPEAT_WINDOW = MINUTE

const UNSENT = ['waiting', 'held', 'failed']

type Copy = Pick<Mail, 'id' | 'status' | 'createdAt'>

type Sending = {
  lead: Lead
  to: string
  /** The mail's kind. */
  kind: string
  /** For the lead's history. */
  event: { actor: string; type: 'confirmation-resent' | 'report-resent'; text?: string }
  /** Which earlier mail of that kind the new one stands in for. */
  replaces: (copy: Copy) => boolean
  queue: (tx: Transaction) => Promise<unknown>
}

/** Returns the ids of the new mail: an order's sender gets a copy beside its contact's. */
async function queueInPlace(tx: Transaction, { lead, kind, event, replaces, queue }: Sending) {
  const leadId = lead.id
  const select = { id: true, status: true, createdAt: true }
  const copies = () =>
    tx.mail.findMany({ where: { leadId, kind }, select, orderBy: { id: 'desc' } })
  const earlier = await copies()

  const createdAt = { gt: fromNow(-REPEAT_WINDOW) }
  const last = await tx.leadEvent.findFirst({
    where: { leadId, type: event.type, text: event.text, createdAt },
    orderBy: { createdAt: 'desc' },
  })
  // A second press sends nothing more, unless the first came to nothing.
  const justQueued = last ? earlier.filter((copy) => copy.createdAt >= last.createdAt) : []
  const isUnderWay = ({ status }: Copy) => status === 'sent' || status === 'waiting'
  if (justQueued.length > 0 && justQueued.every(isUnderWay)) return justQueued.map(({ id }) => id)

  await tx.leadEvent.create({ data: { leadId, ...event } })
  await queue(tx)
  for (const { id } of earlier.filter((copy) => UNSENT.includes(copy.status) && replaces(copy))) {
    await tx.mail.update({ where: { id }, data: { status: 'dismissed', body: null } })
  }
  return (await copies()).map(({ id }) => id).filter((id) => !earlier.some((one) => one.id === id))
}

async function send(sending: Sending): Promise<Notice> {
  const { lead, to } = sending
  if (lead.flagged) return notSent('Release this lead from spam first.')
  if (!normalizeEmail(to)) return notSent('This lead’s contact was erased.')
  const stopped = await stoppedNotice(to)
  if (stopped) return stopped

  const ids = await transact((tx) => queueInPlace(tx, sending))
  const outcomes = await Promise.all(ids.map(sendNow))
  const text = outcomes.map((outcome) => outcome.text).join(' ')
  const failed = outcomes.filter(({ tone }) => tone !== 'success')
  if (failed.length === outcomes.length) return failed[0] ?? notSent('Nothing could be queued.')
  return failed.length > 0
    ? errorNotice('Only one was sent', text)
    : successNotice('Mail sent', text)
}

export async function sendConfirmationAgain(leadId: string, actor: string) {
  const lead = await db().lead.findUnique({ where: { id: leadId }, include: withDetails })
  if (!lead) throw new Response('No such lead', { status: 404 })
  const write = confirmationOf(lead)
  if (!write) return notSent('This lead has no confirmation, or its order is no longer open.')
  // The email that they typed may be someone else's by now.
  const to = ((await personOf(db(), lead)) ?? lead).email
  return send({
    lead,
    to,
    kind: `${lead.kind}-confirmation`,
    event: { actor, type: 'confirmation-resent' },
    replaces: () => true,
    queue: async (tx) => queueMail(tx, await write(tx, to), { to, leadId }),
  })
}

export async function sendReportAgain(reportId: string, actor: string) {
  const select = { lead: true, site: true }
  const report = await db().report.findUnique({ where: { id: reportId }, select })
  if (!report?.lead) return notSent('This report, or the lead that it was for, is gone.')
  const { lead, site } = report
  if (site.leadId !== lead.id)
    return notSent('This person has left the organization that has the site.')
  const reportOf = await reportFinder(lead.id)
  return send({
    lead,
    to: await reportRecipient(db(), lead, site.organizationId),
    kind: REPORT_MAIL,
    event: { actor, type: 'report-resent', text: reportId },
    replaces: (copy) => reportOf(copy) === reportId,
    queue: (tx) => mailReport(tx, lead, { id: reportId, site }),
  })
}

/** Sends a new confirmation or report link in the place of this mail. */
export async function replaceMail(id: string, actor: string) {
  const mail = await db().mail.findUnique({ where: { id } })
  if (!mail?.leadId || !canBeReplaced(mail)) {
    return notSent('Only a lead’s confirmation or the link to a report can be sent again.')
  }
  if (mail.kind !== REPORT_MAIL) return sendConfirmationAgain(mail.leadId, actor)
  const reportId = (await reportFinder(mail.leadId))(mail)
  return reportId ? sendReportAgain(reportId, actor) : notSent('Its report is gone.')
}
