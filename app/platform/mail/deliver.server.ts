import { setTimeout as sleep } from 'node:timers/promises'
import { db } from '../db/client.server'
import { Prisma } from '../db/generated/client'
import { log } from '../logging/log.server'
import { decrypt } from '../security/crypto.server'
import {
  settle,
  unrecorded,
  type Attempt,
  type Outgoing,
  type Tried,
  type WaitingMail,
} from './attempts.server'
import { missingSetting, ownerEmails, WEBHOOK } from './destinations.server'
import { postEvent } from './post-event.server'
import { sendThroughPostmark } from './postmark.server'
import { suppressionsAmong } from './suppression.server'

/** The batch that each mail is in right now. No mail is in two. */
const inFlight = new Map<string, Promise<unknown>>()

/** `rest` continues the WHERE clause. A notification goes only where the settings now say. */
const readWaiting = (rest: Prisma.Sql) => db().$queryRaw<WaitingMail[]>`
  SELECT id, kind, channel, recipient, subject, body, attempts,
    coalesce(expires_at <= ${new Date()}, 0) AS isExpired
  FROM outbox WHERE status = 'waiting'
    AND (notification_id IS NULL OR +recipient IN (${Prisma.join([WEBHOOK, ...ownerEmails()])})) ${rest}`

/** The mail with its body decrypted, or its result if it need not be sent. */
function prepare(mail: WaitingMail, suppression: string | undefined): Outgoing | Attempt {
  const accepted = unrecorded.get(mail.id)
  if (accepted) return accepted
  if (mail.isExpired) return { outcome: 'expired' }
  if (suppression) return { outcome: 'failed', reason: `Suppressed: ${suppression}` }
  try {
    return { ...mail, json: decrypt(mail.body ?? '') }
  } catch {
    return { outcome: 'failed', reason: 'The body cannot be decrypted with this data key' }
  }
}

/** One attempt at a batch of mail, or at one event: one read, one call and one write. */
async function send(mails: WaitingMail[]) {
  const suppressions = await suppressionsAmong(mails.map(({ recipient }) => recipient))
  const tried: Tried[] = []
  const ready: Outgoing[] = []
  for (const mail of mails) {
    const prepared = prepare(mail, suppressions.get(mail.recipient))
    if ('outcome' in prepared) tried.push({ mail, result: prepared })
    else ready.push(prepared)
  }

  if (ready[0]?.channel === 'webhook') tried.push(await postEvent(ready[0]))
  else tried.push(...(await sendThroughPostmark(ready)))
  return settle(tried)
}

/** One attempt at the waiting mail that `rest` selects, but for what is being sent already. */
export async function deliverWaiting(rest: Prisma.Sql) {
  // Looked at before the read as well: a delivery that ends meanwhile leaves its row stale.
  const wasInFlight = new Set(inFlight.keys())
  const found = await readWaiting(rest)
  const mails = found.filter(
    ({ id, recipient }) => !wasInFlight.has(id) && !inFlight.has(id) && !missingSetting(recipient),
  )
  if (mails.length === 0) return { found: found.length, outcomes: [] }

  const batch = send(mails)
    .catch((error: unknown) => {
      log().error({ mailId: mails[0]?.id, error }, 'The outbox could not be read or written')
      return mails.map((): Attempt['outcome'] => 'waiting')
    })
    .finally(() => mails.forEach(({ id }) => inFlight.delete(id)))
  for (const { id } of mails) inFlight.set(id, batch)
  return { found: found.length, outcomes: await batch }
}

/** Tries one mail now, or waits for the batch that has it. If it is not sent, the worker retries. */
export async function deliverWithin(id: string, timeoutMs: number) {
  const attempt = deliverWaiting(Prisma.sql`AND id = ${id}`).then(() => inFlight.get(id))
  await Promise.race([attempt, sleep(timeoutMs, null, { ref: false })])
}

export const deliveriesInFlight = () => [...inFlight.values()]
