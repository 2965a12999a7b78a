import { setImmediate } from 'node:timers/promises'
import { transact, type Transaction } from '../db/client.server'
import { log } from '../logging/log.server'
import type { Job } from '../scheduling/jobs.server'
import { DAY, fromNow, HOUR } from '../time'
import { RETENTION_DAYS } from './periods'

// A write holds the only connection, so a large purge runs in batches.
const limit = 500

const daysAgo = (days: number) => ({ lt: fromNow(-days * DAY) })

const purges: Record<string, (tx: Transaction) => Promise<{ count: number }>> = {
  sessions: (tx) => tx.session.deleteMany({ where: { expiresAt: daysAgo(0) }, limit }),
  accountLinks: (tx) =>
    tx.token.deleteMany({
      where: { leadId: null, expiresAt: daysAgo(RETENTION_DAYS.accountLink) },
      limit,
    }),
  leadLinks: (tx) =>
    tx.token.deleteMany({ where: { expiresAt: daysAgo(RETENTION_DAYS.leadLink) }, limit }),
  mailLog: (tx) =>
    tx.mail.deleteMany({
      where: {
        leadId: null,
        status: { in: ['sent', 'failed'] },
        createdAt: daysAgo(RETENTION_DAYS.mailLog),
      },
      limit,
    }),
}

async function purge(stopping: AbortSignal) {
  const deleted: Record<string, number> = {}
  for (const [name, step] of Object.entries(purges)) {
    let count = limit
    while (count === limit && !stopping.aborted) {
      count = (await transact(step)).count
      if (count > 0) deleted[name] = (deleted[name] ?? 0) + count
      await setImmediate()
    }
  }
  if (Object.keys(deleted).length > 0) log().info({ deleted }, 'Purged')
}

export const purgeJob: Job = { name: 'purge', every: HOUR, run: purge }
