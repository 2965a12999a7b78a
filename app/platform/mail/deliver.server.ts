import { setTimeout as sleep } from 'node:timers/promises'
import { db } from '../db/client.server'
import { Prisma } from '../db/generated/client'
import { log } from '../logging/log.server'
import type { Outcome, WaitingMail } from './attempts.server'
import { missingSetting } from './missing-setting.server'
import { sendBatch } from './send-batch.server'
import { sendEvent } from './webhook/send-event.server'

type Delivery = Promise<Map<string, Outcome>>

/** The batch that each mail is in right now. No mail is in two. */
const inFlight = new Map<string, Delivery>()

/** `rest` continues the WHERE clause. */
async function readWaiting(rest: Prisma.Sql): Promise<WaitingMail[]> {
  const rows = await db().$queryRaw<WaitingMail[]>`
    SELECT id, kind, channel, recipient, owner_email AS ownerEmail, subject, body, attempts,
      coalesce(expires_at <= ${new Date()}, 0) AS isExpired
    FROM outbox WHERE status = 'waiting' ${rest}`
  // A raw query gives its integers as either numbers or bigints.
  return rows.map((row) => ({
    ...row,
    attempts: Number(row.attempts),
    isExpired: Boolean(row.isExpired),
  }))
}

/** Mail goes in batches, and events one at a time. */
const send = (rows: WaitingMail[]) =>
  rows[0]?.channel === 'webhook' ? sendEvent(rows[0]) : sendBatch(rows)

function claim(ids: string[], work: () => Delivery) {
  const delivery = work()
    .catch((error: unknown) => {
      log().error({ mailId: ids[0], error }, 'The outbox could not be read or written')
      return new Map<string, Outcome>(ids.map((id) => [id, 'retry']))
    })
    .finally(() => ids.forEach((id) => inFlight.delete(id)))
  for (const id of ids) inFlight.set(id, delivery)
  return delivery
}

/** One attempt at the waiting mail that `rest` selects, but for what is being sent already. */
export async function deliverWaiting(rest: Prisma.Sql) {
  // Looked at before the read as well: a delivery that ends meanwhile leaves its row stale.
  const wasInFlight = new Set(inFlight.keys())
  const found = await readWaiting(rest)
  const mails = found.filter(({ id }) => !wasInFlight.has(id) && !inFlight.has(id))
  const ids = mails.map(({ id }) => id)
  const outcomes = ids.length > 0 ? [...(await claim(ids, () => send(mails))).values()] : []
  return { found: found.length, outcomes }
}

async function deliverOne(id: string): Delivery {
  const [mail] = await readWaiting(Prisma.sql`AND id = ${id}`)
  if (mail) return missingSetting(mail) ? new Map([[id, 'retry']]) : send([mail])
  const wasSent = await db().mail.count({ where: { id, status: 'sent' } })
  return new Map([[id, wasSent ? 'sent' : 'refused']])
}

/** Tries one mail now, and says whether it was sent in time. If not, the worker keeps trying. */
export async function deliverWithin(id: string, timeoutMs: number) {
  const delivery = inFlight.get(id) ?? claim([id], () => deliverOne(id))
  const outcomes = await Promise.race([delivery, sleep(timeoutMs, null, { ref: false })])
  return outcomes?.get(id) === 'sent'
}

export const deliveriesInFlight = () => [...inFlight.values()]
