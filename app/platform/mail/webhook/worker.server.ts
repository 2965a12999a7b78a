import { setImmediate } from 'node:timers/promises'
import { Prisma } from '../../db/generated/client'
import type { Job } from '../../scheduling/scheduler.server'
import { deliveriesInFlight, deliverWaiting } from '../deliver.server'
import { dueIn, IDLE_LOOK_MS, lanes } from '../lanes.server'
import { hasWebhook } from '../owner/destinations.server'
import { isWebhookPaused } from './send-event.server'

const lane = lanes.webhook

/** Says whether more may be ready to go. A refused event moves to the back, and blocks no other. */
async function sendNextEvent() {
  lane.lookAt = performance.now() + IDLE_LOOK_MS
  const next = Prisma.sql`${dueIn(lane)} ORDER BY attempts, next_attempt_at LIMIT 1`
  const { outcomes } = await deliverWaiting(next)
  return outcomes.some((outcome) => outcome !== 'retry')
}

async function drain(stopping: AbortSignal) {
  if (!hasWebhook() || isWebhookPaused()) return
  while (!stopping.aborted && (await sendNextEvent())) await setImmediate()
  if (stopping.aborted) await Promise.all(deliveriesInFlight())
}

export const webhookJob: Job = { name: 'webhook', every: 250, run: drain }
