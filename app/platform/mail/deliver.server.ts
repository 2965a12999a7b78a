import { setTimeout as sleep } from 'node:timers/promises'
import { db, transact } from '../db/client.server'
import type { Mail } from '../db/generated/client'
import { log } from '../logging/log.server'
import { decrypt } from '../security/crypto.server'
import { settings } from '../settings/settings.server'
import { fromNow, MINUTE, SECOND } from '../time'
import { findSuppression } from './bounces/suppression.server'
import type { MailBody } from './outbox.server'
import { canSendMail, sendThroughPostmark, type Attempt } from './postmark.server'

const inFlight = new Map<string, Promise<Attempt['outcome']>>()

/** Accepted by Postmark but not yet recorded, so a failing database cannot cause endless copies. */
const unrecorded = new Map<string, Attempt>()

export const backoffMs = (attempts: number) => Math.min(2 ** attempts * SECOND, 10 * MINUTE)

async function attempt(mail: Mail): Promise<Attempt> {
  const to = mail.recipient ?? settings().CONTACT_EMAIL
  if (!to) return { outcome: 'retry', reason: 'CONTACT_EMAIL is not set' }
  const suppression = await findSuppression(to)
  if (suppression) return { outcome: 'refused', reason: `Suppressed: ${suppression.reason}` }
  let body: MailBody
  try {
    body = JSON.parse(decrypt(mail.body ?? ''))
  } catch {
    return { outcome: 'refused', reason: 'The body cannot be decrypted with this data key' }
  }
  return sendThroughPostmark({ ...body, id: mail.id, kind: mail.kind, subject: mail.subject, to })
}

function changesAfter(result: Attempt, attempts: number): Partial<Mail> {
  if (result.outcome === 'sent') {
    const { messageId } = result
    return { status: 'sent', sentAt: new Date(), messageId, body: null, lastError: null }
  }
  if (result.outcome === 'refused') return { status: 'failed', lastError: result.reason }
  return { lastError: result.reason, nextAttemptAt: fromNow(backoffMs(attempts)) }
}

async function attemptAndRecord(id: string) {
  // Read again: it may have been sent or erased since it was listed.
  const mail = await db().mail.findUnique({ where: { id } })
  if (mail?.status !== 'waiting') return mail?.status === 'sent' ? 'sent' : 'refused'

  const result = unrecorded.get(id) ?? (await attempt(mail))
  if (result.outcome === 'sent') unrecorded.set(id, result)
  else log().warn({ mailId: id, kind: mail.kind, ...result }, 'Mail was not sent')

  const attempts = mail.attempts + 1
  const data = { attempts, ...changesAfter(result, attempts) }
  await transact((tx) => tx.mail.updateMany({ where: { id }, data }))
  unrecorded.delete(id)
  return result.outcome
}

/** One attempt at one mail. Concurrent callers share it. */
export function deliver(id: string) {
  let delivery = inFlight.get(id)
  if (!delivery) {
    delivery = attemptAndRecord(id)
      .catch((error: unknown) => {
        log().error({ mailId: id, error }, 'The outbox could not be read or written')
        return 'retry' as const
      })
      .finally(() => inFlight.delete(id))
    inFlight.set(id, delivery)
  }
  return delivery
}

/** Whether the mail was sent within the timeout. If not, the worker keeps trying. */
export async function deliverWithin(id: string, timeoutMs: number) {
  if (!canSendMail()) return false
  return (await Promise.race([deliver(id), sleep(timeoutMs, 'retry', { ref: false })])) === 'sent'
}

export const deliveriesInFlight = () => [...inFlight.values()]
