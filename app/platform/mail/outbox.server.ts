import { v7 as uuidv7 } from 'uuid'
import { db, type Transaction } from '../db/client.server'
import { insertRow, runSql } from '../db/direct.server'
import type { HoldReason, MailStatus, Prisma } from '../db/generated/client'
import { encrypt } from '../security/crypto.server'
import { settings } from '../settings/settings.server'
import { fromNow } from '../time'
import type { Clearance } from './budget.server'
import { lanes, type Lane } from './lanes.server'
import type { Message } from './message'
import { hasWebhook } from './owner/destinations.server'
import { renderHtml } from './render-html'
import { renderText } from './render-text'
import { eventOf } from './webhook/event.server'

export const OWNER = null

export type MailBody = { html: string; text: string; replyTo?: string }

/** Whose data a mail holds besides its recipient's, so that an erasure finds it by id. */
type About = Pick<Prisma.MailCreateManyInput, 'organizationId' | 'namedUserId'> & {
  leadId?: string
}

/** With no clearance the mail is sent, and counts against no budget. */
export type Envelope = Clearance &
  About & {
    to: string | typeof OWNER
    /** Narrows `OWNER` to one of their emails, and leaves the webhook out. */
    ownerEmail?: string
    /** The account that it is to, where that is not the one with this email. */
    personId?: string | null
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

function encryptedBody(message: Message) {
  const site = { name: settings().SITE_NAME, url: settings().APP_URL }
  const body: MailBody = {
    html: renderHtml(message, site),
    text: renderText(message, site),
    replyTo: message.replyTo,
  }
  return encrypt(JSON.stringify(body))
}

const encryptedEvent = (message: Message, leadId?: string) =>
  encrypt(JSON.stringify(eventOf(message, leadId)))

type Row = Omit<Prisma.MailCreateManyInput, 'kind' | 'subject' | 'priority'> & State

function store(tx: Transaction, lane: Lane, { kind, subject }: Message, row: Row) {
  if (row.status === 'waiting') lane.lookAt = 0
  const [id, now] = [uuidv7(), new Date()]
  insertRow(tx, 'outbox', {
    ...row,
    id,
    kind,
    subject,
    priority: lane.priority,
    nextAttemptAt: now,
    createdAt: now,
  } satisfies Prisma.MailCreateManyInput)
  return id
}

/** The id of the account that has confirmed an email, or null. */
export function confirmedUserId(tx: Transaction, email: string) {
  const sql = 'SELECT id FROM users WHERE email = ? AND email_confirmed_at IS NOT NULL'
  return runSql<[id: string]>(tx, sql, email)[0]?.[0] ?? null
}

/** Stores a notification for the webhook alone. */
export function queueEvent(
  tx: Transaction,
  message: Message,
  about: About = {},
  state = states.none,
) {
  const body = encryptedEvent(message, about.leadId)
  return store(tx, lanes.webhook, message, { ...state, ...about, channel: 'webhook', body })
}

/**
 * Stores a mail in the caller's transaction, and for the owner an event too if there is a webhook.
 * The workers send them after the commit. Returns the mail's id.
 */
export async function queueMail(tx: Transaction, message: Message, envelope: Envelope) {
  const { to, ownerEmail, leadId, organizationId, namedUserId, hold, budget } = envelope
  const about = { leadId, organizationId, namedUserId }
  const state = states[hold ?? 'none']
  const mayBeSent = ['waiting', 'held'].includes(state.status)
  const id = store(tx, message.isAccountMail ? lanes.account : lanes.other, message, {
    ...state,
    ...about,
    budget,
    recipient: to,
    personId: envelope.personId ?? (to && confirmedUserId(tx, to)),
    ownerEmail,
    body: mayBeSent ? encryptedBody(message) : null,
    expiresAt: message.linkLifetime ? fromNow(message.linkLifetime) : null,
  })
  if (to === OWNER && !ownerEmail && mayBeSent && hasWebhook()) {
    queueEvent(tx, message, about, state)
  }
  return id
}

/** Mail that may still go out, and so has its body. */
export const unsent = {
  status: { in: ['waiting', 'held', 'failed'] },
  body: { not: null },
} satisfies Prisma.MailWhereInput

/** Gives every unsent copy and event of a kind this message instead, or with none drops them. */
export async function rewriteUnsent(
  tx: Transaction,
  kind: string,
  message: Message | null,
  leadId?: string,
) {
  const where = { ...unsent, kind, leadId }
  if (!message) return void (await tx.mail.deleteMany({ where }))
  const bodies = { email: encryptedBody(message), webhook: encryptedEvent(message, leadId) }
  for (const channel of ['email', 'webhook'] as const) {
    const data = { subject: message.subject, body: bodies[channel] }
    await tx.mail.updateMany({ where: { ...where, channel }, data })
  }
}

// The plus keeps SQLite from reading all held mail by status, of which junk can leave thousands.
export const releaseHeldMail = (tx: Transaction, leadId: string) => tx.$executeRaw`
  UPDATE outbox SET status = 'waiting', hold_reason = NULL, next_attempt_at = ${new Date()}
  WHERE lead_id = ${leadId} AND +status = 'held'`

/** For when a link ends early, so that staff cannot release mail that leads nowhere. */
export async function dismissHeldMail(tx: Transaction, where: Prisma.MailWhereInput) {
  // The status is checked here, or SQLite would use its index and read all held mail.
  const found = await tx.mail.findMany({ where, select: { id: true, status: true } })
  const ids = found.filter(({ status }) => status === 'held').map(({ id }) => id)
  if (ids.length === 0) return
  await tx.mail.updateMany({
    where: { id: { in: ids } },
    data: { status: 'dismissed', body: null },
  })
}

/** What a visitor may be told of a mail. `withheld` is held, skipped or gone. */
export async function progressOf(id: string | undefined) {
  const select = { status: true, lastError: true }
  const mail = id ? await db().mail.findUnique({ where: { id }, select }) : null
  if (mail?.status === 'sent') return 'sent'
  if (mail?.status === 'waiting') return mail.lastError ? 'failing' : 'sending'
  return mail?.status === 'failed' ? 'failing' : 'withheld'
}
