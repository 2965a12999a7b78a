import { setImmediate } from 'node:timers/promises'
import { db } from '../db/client.server'
import { Prisma } from '../db/generated/client'
import { inSlices } from '../db/slices.server'
import { steadyNow } from '../scheduling/clock.server'
import type { Job } from '../scheduling/scheduler.server'
import { MINUTE, SECOND } from '../time'
import { deliveriesInFlight, deliverWaiting } from './deliver.server'
import { hasWebhook } from './destinations.server'
import { isPaused, lanes, resume, type Lane } from './lanes.server'
import { canSendMail } from './postmark.server'
import { readdressNotifications } from './readdress.server'

const { sql } = Prisma

// Postmark takes 500, but a batch holds the event loop, and a crash can send all of it twice.
const BATCH_SIZE = 100

/** For retries, and for mail that staff or another process set waiting. */
const IDLE_LOOK_MS = SECOND

/** One attempt at what is due in a lane. `first` orders and limits it. */
function deliverDue(lane: Lane, first: Prisma.Sql) {
  lane.lookAt = steadyNow() + IDLE_LOOK_MS
  const isDue = lane.isRecovering ? Prisma.empty : sql`AND next_attempt_at <= ${new Date()}`
  return deliverWaiting(sql`AND priority = ${lane.priority} ${isDue} ${first}`)
}

let providerWasDown = false

/** Says whether more may be ready to go. */
async function sendNextBatch(lane: Lane) {
  const { isRecovering } = lane
  const batch = deliverDue(lane, sql`ORDER BY next_attempt_at LIMIT ${BATCH_SIZE}`)
  lane.isRecovering = false
  const { found, outcomes } = await batch

  const hasMoved = outcomes.some((outcome) => outcome !== 'waiting')
  if (outcomes.length > 0 && !hasMoved) providerWasDown = true
  if (providerWasDown && outcomes.includes('sent')) {
    providerWasDown = false
    resume(lanes.account)
    resume(lanes.other)
  }
  // After a short batch it waits for the next run, so that a busy site sends few, large batches.
  const hasMore = hasMoved && found === BATCH_SIZE
  lane.isRecovering ||= isRecovering && hasMore
  return hasMore
}

/** Says whether more may be ready to go. A refused event moves to the back, and blocks no other. */
async function sendNextEvent(lane: Lane) {
  const { outcomes } = await deliverDue(lane, sql`ORDER BY attempts, next_attempt_at LIMIT 1`)
  return outcomes.some((outcome) => outcome !== 'waiting')
}

const worker =
  (lane: Lane, isSetUp: () => boolean, sendNext: (lane: Lane) => Promise<boolean>) =>
  async (stopping: AbortSignal) => {
    if (!isSetUp() || isPaused(lane)) return
    while (!stopping.aborted && (await sendNext(lane))) await setImmediate()
    if (stopping.aborted) await Promise.all(deliveriesInFlight())
  }

/** The worker checks each mail as it sends. This reaches the mail that it is not going to try. */
export async function dropExpiredMail(stopping?: AbortSignal) {
  const where: Prisma.MailWhereInput = {
    status: { in: ['waiting', 'held'] },
    expiresAt: { lte: new Date() },
  }
  if (!(await db().mail.findFirst({ where, select: { id: true } }))) return
  const data = { status: 'expired', body: null } as const
  await inSlices((tx) => tx.mail.updateMany({ where, data, limit: 100 }), stopping)
}

export const outboxJobs: Job[] = [
  { name: 'account-mail', every: 100, run: worker(lanes.account, canSendMail, sendNextBatch) },
  { name: 'outbox', every: 250, run: worker(lanes.other, canSendMail, sendNextBatch) },
  { name: 'webhook', every: 250, run: worker(lanes.webhook, hasWebhook, sendNextEvent) },
  { name: 'readdress', every: 5 * SECOND, run: readdressNotifications },
  { name: 'mail-expiry', every: MINUTE, run: dropExpiredMail },
]
