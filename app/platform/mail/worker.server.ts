import { db, transact } from '../db/client.server'
import type { Job } from '../scheduling/jobs.server'
import { settings } from '../settings/settings.server'
import { deliver, deliveriesInFlight } from './deliver.server'
import { canSendMail } from './postmark.server'

const BATCH_SIZE = 16

// Starts true: a restart may have fixed the settings, so all waiting mail is retried at once.
let isRecovering = true

function dueMail() {
  return db().mail.findMany({
    where: {
      status: 'waiting',
      nextAttemptAt: { lte: new Date() },
      ...(settings().CONTACT_EMAIL ? {} : { recipient: { not: null } }),
    },
    orderBy: { nextAttemptAt: 'asc' },
    take: BATCH_SIZE,
    select: { id: true },
  })
}

async function resetBackoff() {
  const now = new Date()
  const where = { status: 'waiting', nextAttemptAt: { gt: now } } as const
  if (await db().mail.findFirst({ where, select: { id: true } })) {
    await transact((tx) => tx.mail.updateMany({ where, data: { nextAttemptAt: now } }))
  }
}

let providerWasDown = false

async function drain(stopping: AbortSignal) {
  while (canSendMail() && !stopping.aborted) {
    if (isRecovering) await resetBackoff()
    isRecovering = false

    const due = await dueMail()
    if (due.length === 0) break
    const outcomes = await Promise.all(due.map(({ id }) => deliver(id)))

    const isDown = outcomes.every((outcome) => outcome === 'retry')
    isRecovering = providerWasDown && outcomes.includes('sent')
    providerWasDown = isDown
    if (isDown) break
  }
  if (stopping.aborted) await Promise.all(deliveriesInFlight())
}

export const outboxJob: Job = { name: 'outbox', every: 250, run: drain }
