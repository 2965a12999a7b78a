import { v7 as uuidv7 } from 'uuid'
import { db, type Transaction } from '../db/client.server'
import { insertRow, runSql } from '../db/direct.server'
import type { Channel, HoldReason, MailStatus, Prisma } from '../db/generated/client'
import { encrypt } from '../security/crypto.server'
import { settings } from '../settings/settings.server'
import { fromNow } from '../time'
import type { Clearance } from './budget.server'
import { OWNER, ownerRecipients, WEBHOOK, withWebhook } from './destinations.server'
import { lanes } from './lanes.server'
import { renderMail, type Message } from './message'
import { eventOf } from './webhook-event.server'

export { OWNER }

/** With no clearance the mail is sent, and counts against no budget. */
export type Envelope = Clearance & {
  /** An email, or `OWNER` for a notification. */
  to: string
  /** For a notification that goes to one of the owner's destinations alone. */
  isNotification?: boolean
  /** The account that it is to, where that is not the one with this email. */
  personId?: string | null
  // Whose data it holds besides its recipient's, so that an erasure finds it by id.
  leadId?: string
  organizationId?: string | null
  namedUserId?: string | null
}

type State = { status: MailStatus; holdReason?: HoldReason; lastError?: string }

const states: Record<NonNullable<Clearance['hold']> | 'none', State> = {
  none: { status: 'waiting' },
  honeypot: { status: 'held', holdReason: 'honeypot' },
  budget: { status: 'held', holdReason: 'budget' },
  // Not held, or releasing held mail in bulk would flood the one person whom the limit protects.
  recipient: { status: 'dismissed', lastError: 'Skipped: too many requests named this email' },
  digest: { status: 'deferred' },
}

function encryptedBody(channel: Channel, message: Message, leadId?: string) {
  const site = { name: settings().SITE_NAME, url: settings().APP_URL }
  const body = channel === 'webhook' ? eventOf(message, leadId) : renderMail(message, site)
  return encrypt(JSON.stringify(body))
}

/** The id of the account that has confirmed an email, or null. */
export function confirmedUserId(tx: Transaction, email: string) {
  const sql = 'SELECT id FROM users WHERE email = ? AND email_confirmed_at IS NOT NULL'
  return runSql<[id: string]>(tx, sql, email)[0]?.[0] ?? null
}

/** A notification fans out to each of the owner's emails and the webhook, unless it is deferred. */
const recipientsOf = ({ to, hold }: Envelope) =>
  to === OWNER && hold !== 'digest' ? withWebhook(ownerRecipients()) : [to]

/**
 * Stores a delivery for each recipient in the caller's transaction. The workers send them after
 * the commit. Returns the id of the first.
 */
export async function queueMail(tx: Transaction, message: Message, envelope: Envelope) {
  const { to, personId, leadId, organizationId, namedUserId, hold, budget } = envelope
  const { kind, subject, isAccountMail, linkLifetime } = message
  const state = states[hold ?? 'none']
  const mayBeSent = ['waiting', 'held'].includes(state.status)
  const mailLane = isAccountMail ? lanes.account : lanes.other
  const [firstId, now] = [uuidv7(), new Date()]
  const notificationId = to === OWNER || envelope.isNotification ? firstId : null

  for (const [index, recipient] of recipientsOf(envelope).entries()) {
    const channel = recipient === WEBHOOK ? 'webhook' : 'email'
    const lane = channel === 'webhook' ? lanes.webhook : mailLane
    if (state.status === 'waiting') lane.lookAt = 0
    insertRow(tx, 'outbox', {
      ...state,
      id: index === 0 ? firstId : uuidv7(),
      kind,
      subject,
      channel,
      recipient,
      notificationId,
      personId: notificationId ? null : (personId ?? confirmedUserId(tx, to)),
      leadId,
      organizationId,
      namedUserId,
      // A notification counts once, however many deliveries it has.
      budget: index === 0 ? budget : null,
      body: mayBeSent ? encryptedBody(channel, message, leadId) : null,
      priority: lane.priority,
      expiresAt: linkLifetime ? fromNow(linkLifetime) : null,
      nextAttemptAt: now,
      createdAt: now,
    } satisfies Prisma.MailCreateManyInput)
  }
  return firstId
}

/** Mail that may still go out, and so has its body. */
export const unsent = {
  status: { in: ['waiting', 'held', 'failed'] },
  body: { not: null },
} satisfies Prisma.MailWhereInput

/** Gives every unsent delivery of a kind this message instead, or with none drops them. */
export async function rewriteUnsent(
  tx: Transaction,
  kind: string,
  message: Message | null,
  leadId?: string,
) {
  const where = { ...unsent, kind, leadId }
  if (!message) return void (await tx.mail.deleteMany({ where }))
  for (const channel of ['email', 'webhook'] as const) {
    const data = { subject: message.subject, body: encryptedBody(channel, message, leadId) }
    await tx.mail.updateMany({ where: { ...where, channel }, data })
  }
}

export const releaseHeldMail = (tx: Transaction, leadId: string) => tx.$executeRaw`
  UPDATE outbox SET status = 'waiting', hold_reason = NULL, next_attempt_at = ${new Date()}
  WHERE lead_id = ${leadId} AND status = 'held'`

/** For when a link ends early, so that staff cannot release mail that leads nowhere. */
export const dismissHeldMail = (tx: Transaction, where: Prisma.MailWhereInput) =>
  tx.mail.updateMany({
    where: { ...where, status: 'held' },
    data: { status: 'dismissed', body: null },
  })

/** What a visitor may be told of a mail. `withheld` is held, skipped or gone. */
export async function progressOf(id: string | undefined) {
  const select = { status: true, lastError: true }
  const mail = id ? await db().mail.findUnique({ where: { id }, select }) : null
  if (mail?.status === 'sent') return 'sent'
  if (mail?.status === 'waiting') return mail.lastError ? 'failing' : 'sending'
  return mail?.status === 'failed' ? 'failing' : 'withheld'
}
