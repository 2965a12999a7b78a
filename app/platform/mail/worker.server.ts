import { setImmediate } from 'node:timers/promises'
import { Prisma } from '../db/generated/client'
import { steadyNow } from '../scheduling/clock.server'
import type { Job } from '../scheduling/scheduler.server'
import { deliveriesInFlight, deliverWaiting } from './deliver.server'
import { dueIn, IDLE_LOOK_MS, lanes, type Lane } from './lanes.server'
import { ownerEmails } from './owner/destinations.server'
import { canSendMail } from './postmark.server'
import { webhookJob } from './webhook/worker.server'

// Postmark takes 500, but a batch holds the event loop, and a crash can send all of it twice.
const BATCH_SIZE = 100

const nextBatch = (lane: Lane) => Prisma.sql`
  ${dueIn(lane)}
  ${ownerEmails().length > 0 ? Prisma.empty : Prisma.sql`AND recipient IS NOT NULL`}
  ORDER BY next_attempt_at LIMIT ${BATCH_SIZE}`

let providerWasDown = false

/** Says whether more may be ready to go. */
async function sendNextBatch(lane: Lane) {
  const batch = nextBatch(lane)
  const { isRecovering } = lane
  lane.isRecovering = false
  lane.lookAt = steadyNow() + IDLE_LOOK_MS
  const { found, outcomes } = await deliverWaiting(batch)

  const hasMoved = outcomes.some((outcome) => outcome !== 'retry')
  if (outcomes.length > 0 && !hasMoved) providerWasDown = true
  if (providerWasDown && outcomes.includes('sent')) {
    providerWasDown = false
    for (const each of [lanes.account, lanes.other]) {
      Object.assign(each, { isRecovering: true, lookAt: 0 })
    }
  }
  const hasMore = hasMoved && found === BATCH_SIZE
  lane.isRecovering ||= isRecovering && hasMore
  return hasMore
}

async function drain(lane: Lane, stopping: AbortSignal) {
  if (!canSendMail() || steadyNow() < lane.lookAt) return
  // After a short batch it waits for the next run, so that a busy site sends few, large batches.
  while (!stopping.aborted && (await sendNextBatch(lane))) await setImmediate()
  if (stopping.aborted) await Promise.all(deliveriesInFlight())
}

export const outboxJobs: Job[] = [
  { name: 'account-mail', every: 100, run: (stopping) => drain(lanes.account, stopping) },
  { name: 'outbox', every: 250, run: (stopping) => drain(lanes.other, stopping) },
  webhookJob,
]
