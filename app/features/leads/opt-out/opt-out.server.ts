import { db, transact, type Transaction } from '~/platform/db/client.server'
import { runSql } from '~/platform/db/direct.server'
import type { MailBlock } from '~/platform/mail/message'
import { findToken, issueToken } from '~/platform/security/tokens.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { DAY } from '~/platform/time'
import { OPT_IN_WORDING } from '../audit-request/form'

// Consent does not expire, so neither may its opt-out link. The token is never consumed.
const optOutToken = { purpose: 'opt-out', lifetime: 100 * 365 * DAY }

const consentsOf = (email: string) => ({ lead: { email }, optedIn: true })

export async function optOutBlock(tx: Transaction, leadId: string): Promise<MailBlock> {
  return {
    text: 'You asked for our occasional advice by email. You can change your mind at any time.',
    link: 'Stop advice by email',
    url: absoluteUrl(`/opt-out/${await issueToken(tx, optOutToken, { leadId })}`),
  }
}

export const isOptedIn = async (email: string) =>
  (await db().auditRequest.count({ where: consentsOf(email) })) > 0

/** The link's request and email, and whether that is still opted in. Null for an unknown link. */
export async function readOptOutLink(secret: string) {
  const leadId = (await findToken(db(), optOutToken, secret))?.leadId
  const lead = leadId && (await db().lead.findUnique({ where: { id: leadId } }))
  return lead
    ? { leadId: lead.id, email: lead.email, isOptedIn: await isOptedIn(lead.email) }
    : null
}

/** After a change of mind, the same request again is a new answer, and not a repeat. */
const forgetRepeats = (tx: Transaction, email: string) =>
  tx.lead.updateMany({ where: { email, kind: 'audit' }, data: { fingerprint: '' } })

/** The time and wording of each consent stay, as its record. */
async function withdraw(tx: Transaction, email: string, actor: string) {
  const where = consentsOf(email)
  const requests = await tx.auditRequest.findMany({ where, select: { id: true } })
  await tx.auditRequest.updateMany({ where, data: { optedIn: false, optedOutAt: new Date() } })
  await tx.leadEvent.createMany({
    data: requests.map(({ id }) => ({ leadId: id, actor, type: 'opted-out' })),
  })
}

/** Withdraws every consent from the email. */
export const withdrawConsent = (email: string, actor: string) =>
  transact(async (tx) => {
    await withdraw(tx, email, actor)
    await forgetRepeats(tx, email)
  })

/** For a request with the box unticked, since the last answer stands. Few have anything to undo. */
export async function withdrawEarlierConsent(tx: Transaction, email: string) {
  const sql =
    'SELECT 1 FROM leads l JOIN audit_requests USING (id) WHERE l.email = ? AND opted_in LIMIT 1'
  if (runSql(tx, sql, email).length > 0)
    await withdraw(tx, email, 'A later request, with the box unticked')
}

/** A new consent, on the request that the link came with. Its history keeps the opt-out. */
export const undoOptOut = ({ leadId, email }: { leadId: string; email: string }) =>
  transact(async (tx) => {
    const { count } = await tx.auditRequest.updateMany({
      where: { id: leadId, optedIn: false },
      data: {
        optedIn: true,
        optedInAt: new Date(),
        optInWording: OPT_IN_WORDING,
        optedOutAt: null,
      },
    })
    if (count === 0) return
    await tx.leadEvent.create({ data: { leadId, actor: email, type: 'opted-in' } })
    await forgetRepeats(tx, email)
  })
