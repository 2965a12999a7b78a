import { v7 as uuidv7 } from 'uuid'
import { findSession } from '~/features/accounts/session-store.server'
import { peopleOfNewLead } from '~/features/organizations/claim.server'
import { confirmedUser } from '~/features/organizations/person.server'
import { transact, type Transaction } from '~/platform/db/client.server'
import { insertRow, runSql } from '~/platform/db/direct.server'
import type { Lead, LeadKind, Prisma } from '~/platform/db/generated/client'
import type { Sender } from '~/platform/forms/handle-form.server'
import { mailAllowance, type MailAllowance } from '~/platform/mail/budget.server'
import type { Message } from '~/platform/mail/message'
import { OWNER, queueMail } from '~/platform/mail/outbox.server'
import { keyedHash } from '~/platform/security/crypto.server'
import { DAY, fromNow } from '~/platform/time'
import { readAttribution } from './attribution/cookie.server'
import { contactOf, detailsTable } from './details'
import type { TableOf } from './kinds'
import type { Details } from './kinds/description'
import { ownerNotification } from './owner-notification.server'

const REPEAT_WINDOW = DAY

type NewDetails<Kind extends LeadKind> = { email: string } & NonNullable<
  Prisma.LeadCreateInput[TableOf<Kind>]
>['create']

type Submission<Kind extends LeadKind, Given> = {
  kind: Kind
  sender: Sender
  /** Everything that was submitted. The same answers again are a repeat, not a new lead. */
  answers: object
  /** The row for the kind's own table. An answer that has no column there does not compile. */
  details: Given & Record<Exclude<keyof Given, keyof Details<TableOf<Kind>>>, never>
  /** The sender's organization, if it has a running plan. */
  customerId?: string
  /** Details that depend on what is stored already. It runs in the transaction, unless a repeat. */
  settle?: (tx: Transaction) => Promise<Partial<Details<TableOf<Kind>>>>
  /** Goes to an unconfirmed email, so it must carry nothing that was typed. */
  toVisitor?: (tx: Transaction, id: string) => Message | Promise<Message>
}

/** Only the latest lead of its kind can be repeated, so going back to earlier answers is stored. */
export function repeatedLeadId(
  tx: Transaction,
  lead: Pick<Lead, 'kind' | 'email' | 'fingerprint' | 'userId'>,
) {
  const [latest] = runSql<[id: string, isSame: number | null]>(
    tx,
    `SELECT id, fingerprint = ? AND (user_id IS NULL OR claimed_by_email OR user_id = ?) FROM leads
     WHERE email = ? AND created_at > ? AND kind = ? ORDER BY created_at DESC, rowid DESC LIMIT 1`,
    ...[lead.fingerprint, lead.userId, lead.email, fromNow(-REPEAT_WINDOW), lead.kind],
  )
  return latest?.[1] ? latest[0] : null
}

/** Someone who is signed in and names their own email has a count that nobody else can use up. */
function clearConfirmation(allowance: MailAllowance, email: string, isOwn: boolean) {
  const clearance = allowance.toRecipient(`${isOwn ? 'own lead' : 'lead'} ${email}`)
  return isOwn || clearance.hold ? clearance : allowance.toUnconfirmed('leads')
}

/** A customer has a count of their own, so that junk cannot push their message into a digest. */
function clearNotification(allowance: MailAllowance, customerId: string | undefined) {
  const own = customerId && allowance.toRecipient(`owner, from customer ${customerId}`)
  return own && !own.hold ? own : allowance.toOwner()
}

/** Stores a lead and queues its mail in one transaction. A repeat returns the first lead. */
export async function recordLead<Kind extends LeadKind, Given extends NewDetails<Kind>>(
  submission: Submission<Kind, Given>,
) {
  const { kind, sender, answers, details, customerId, settle, toVisitor } = submission
  // The sender is part of it, so someone else who guesses the answers does not get this lead back.
  const fingerprint = keyedHash(
    JSON.stringify([kind, answers, sender.browser ?? sender.ip, sender.flagged]),
  )
  const email: string = details.email
  const { name, company, website } = contactOf(kind, details)
  const userId = (await findSession(sender.sessionToken))?.userId ?? null
  const attribution = readAttribution(sender.source)

  const allowance = mailAllowance(sender)
  return transact(async (tx) => {
    const repeatId = repeatedLeadId(tx, { kind, email, fingerprint, userId })
    if (repeatId) {
      const where = { leadId: repeatId, recipient: email, notificationId: null }
      const mail = await tx.mail.findFirst({ where, select: { id: true } })
      return { id: repeatId, confirmationId: mail?.id }
    }

    const people = await peopleOfNewLead(tx, userId, email)
    const id = uuidv7()
    insertRow(tx, 'leads', {
      ...{ id, kind, email, name, company, website, fingerprint },
      ...people,
      ...attribution,
      flagged: sender.flagged,
      createdAt: new Date(),
    } satisfies Prisma.LeadCreateManyInput)
    const data = { ...details, ...(await settle?.(tx)), email, id }
    const row = await detailsTable(tx, kind).create({ data })

    let confirmationId: string | undefined
    if (toVisitor) {
      const isOwn = userId !== null && (await confirmedUser(tx, email))?.id === userId
      confirmationId = await queueMail(tx, await toVisitor(tx, id), {
        ...clearConfirmation(allowance, email, isOwn),
        to: email,
        personId: people.personId,
        leadId: id,
      })
    }
    await queueMail(tx, ownerNotification(kind, row, attribution), {
      ...clearNotification(allowance, customerId),
      to: OWNER,
      leadId: id,
    })
    return { id, confirmationId }
  }).catch(allowance.refund)
}
