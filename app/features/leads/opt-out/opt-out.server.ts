import { db, transact, type Transaction } from '~/platform/db/client.server'
import { runSql } from '~/platform/db/direct.server'
import type { MailBlock } from '~/platform/mail/message'
import { findToken, issueToken } from '~/platform/security/tokens.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { DAY } from '~/platform/time'
import { OPT_IN_WORDING } from '../audit-request/audit-form'

// Consent does not expire, so neither may its opt-out link. The token is never consumed.
const optOutToken = { purpose: 'opt-out', lifetime: 100 * 365 * DAY }

const consentsOf = (email: string) => ({ lead: { email }, optedIn: true })

/** The actor of a withdrawal that came from the form, where anyone can type any email. */
const UNTICKED = 'A later request, with the box unticked'

/** For a request with the box ticked, which an earlier opt-out may have outranked. */
export async function optOutBlock(tx: Transaction, leadId: string): Promise<MailBlock> {
  const url = absoluteUrl(`/opt-out/${await issueToken(tx, optOutToken, { leadId })}`)
  const sql = 'SELECT 1 FROM audit_requests WHERE id = ? AND opted_in'
  return runSql(tx, sql, leadId).length > 0
    ? {
        text: 'You asked for our occasional advice by email. You can change your mind at any time.',
        link: 'Stop advice by email',
        url,
      }
    : {
        text: 'The request asked for our advice by email, but you opted out earlier. We will send none unless you undo that.',
        link: 'Get advice by email again',
        url,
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
  const [where, createdAt] = [consentsOf(email), new Date()]
  const requests = await tx.auditRequest.findMany({ where, select: { id: true } })
  await tx.auditRequest.updateMany({ where, data: { optedIn: false, optedOutAt: createdAt } })
  await tx.leadEvent.createMany({
    data: requests.map(({ id }) => ({ leadId: id, actor, type: 'opted-out', createdAt })),
  })
}

/** Withdraws every consent from the email. */
export const withdrawConsent = (email: string, actor: string) =>
  transact(async (tx) => {
    await withdraw(tx, email, actor)
    await forgetRepeats(tx, email)
  })

/**
 * Returns whether a new request is a consent. Its answer replaces the form's last one, but not an
 * opt-out by link or by staff: only the mailbox can undo that, or a stranger could.
 */
export async function settleConsent(tx: Transaction, email: string, isTicked: boolean) {
  const [[hasConsent, hasOptOut] = []] = runSql<[number | null, number | null]>(
    tx,
    `SELECT max(opted_in), max(opted_out_at NOT NULL AND NOT EXISTS (
       SELECT 1 FROM lead_events WHERE lead_id = l.id AND created_at = opted_out_at AND actor = ?))
     FROM leads l JOIN audit_requests USING (id) WHERE l.email = ?`,
    UNTICKED,
    email,
  )
  if (hasConsent && !isTicked) await withdraw(tx, email, UNTICKED)
  return isTicked && Boolean(hasConsent || !hasOptOut)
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
