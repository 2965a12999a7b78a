// What mail and events have in common: how an attempt ends, and how that is stored and logged.
import { transact } from '../db/client.server'
import { storedTime } from '../db/direct.server'
import type { Channel } from '../db/generated/client'
import { log } from '../logging/log.server'
import { fromNow, MINUTE, SECOND } from '../time'

export type WaitingMail = {
  id: string
  kind: string
  channel: Channel
  recipient: string
  subject: string
  body: string | null
  // A raw query gives its integers as either numbers or bigints.
  attempts: number | bigint
  isExpired: number | bigint
}

/** `json` is its decrypted body. */
export type Outgoing = WaitingMail & { json: string }

/** `outcome` is the status that it leaves the mail in. */
export type Attempt =
  | { outcome: 'sent'; messageId?: string }
  | { outcome: 'waiting' | 'failed'; reason: string; retryAfterMs?: number }
  | { outcome: 'expired'; reason?: undefined }

/** Accepted but not yet recorded, so a failing database cannot cause endless copies. */
export const unrecorded = new Map<string, Attempt>()

export const backoffMs = (attempts: number) => Math.min(2 ** attempts * SECOND, 10 * MINUTE)

const nextTry = ({ attempts }: WaitingMail, retryAfterMs = 0) =>
  fromNow(Math.max(backoffMs(Number(attempts) + 1), retryAfterMs))

export type Tried = { mail: WaitingMail; result: Attempt }

function record(tried: Tried[]) {
  const changes = tried.map(({ mail, result }) => ({
    id: mail.id,
    status: result.outcome,
    ...(result.outcome === 'sent' ? { messageId: result.messageId } : { error: result.reason }),
    ...(result.outcome === 'waiting' && { next: storedTime(nextTry(mail, result.retryAfterMs)) }),
  }))
  // Staff may have dismissed a mail meanwhile. That stands, unless it did go out.
  return transact(
    (tx) => tx.$executeRaw`
      UPDATE outbox SET
        status = value ->> 'status',
        attempts = attempts + (value ->> 'status' != 'expired'),
        body = iif(value ->> 'status' IN ('sent', 'expired'), NULL, body),
        sent_at = iif(value ->> 'status' = 'sent', ${new Date()}, sent_at),
        message_id = coalesce(value ->> 'messageId', message_id),
        last_error = iif(value ->> 'status' = 'expired', last_error, value ->> 'error'),
        next_attempt_at = coalesce(value ->> 'next', next_attempt_at)
      FROM json_each(${JSON.stringify(changes)})
      WHERE outbox.id = value ->> 'id' AND (status = 'waiting' OR value ->> 'status' = 'sent')`,
  )
}

/** One line for each reason, or an outage would fill the log. */
function logFailures(tried: Tried[]) {
  const lines = new Map<string, { mailId: string; kind: string; count: number } & Attempt>()
  for (const { mail, result } of tried) {
    if (result.outcome === 'sent') continue
    const key = result.reason ?? result.outcome
    const line = lines.get(key) ?? { mailId: mail.id, kind: mail.kind, ...result, count: 0 }
    line.count += 1
    lines.set(key, line)
  }
  const what =
    tried[0]?.mail.channel === 'webhook' ? 'An event was not posted' : 'Mail was not sent'
  for (const line of lines.values()) log().warn(line, what)
}

export async function settle(tried: Tried[]) {
  for (const { mail, result } of tried) {
    if (result.outcome === 'sent') unrecorded.set(mail.id, result)
  }
  logFailures(tried)
  await record(tried)
  for (const { mail } of tried) unrecorded.delete(mail.id)
  return tried.map(({ result }) => result.outcome)
}
