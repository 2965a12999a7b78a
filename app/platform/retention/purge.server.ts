import { inSlices, type Slice } from '../db/slices.server'
import { log } from '../logging/log.server'
import type { Job } from '../scheduling/scheduler.server'
import { DAY, fromNow, HOUR } from '../time'
import { purgeOwnerlessSites } from './ownerless-sites.server'
import { RETENTION_DAYS } from './periods'

const limit = 500

const daysAgo = (days: number) => ({ lt: fromNow(-days * DAY) })

const purges: Record<string, Slice> = {
  sessions: (tx) => tx.session.deleteMany({ where: { expiresAt: daysAgo(0) }, limit }),
  postResults: (tx) => tx.postResult.deleteMany({ where: { expiresAt: daysAgo(0) }, limit }),
  accountLinks: (tx) =>
    tx.token.deleteMany({
      where: { leadId: null, expiresAt: daysAgo(RETENTION_DAYS.accountLink) },
      limit,
    }),
  invitations: (tx) =>
    tx.invitation.deleteMany({ where: { expiresAt: daysAgo(RETENTION_DAYS.accountLink) }, limit }),
  leadLinks: (tx) =>
    tx.token.deleteMany({ where: { expiresAt: daysAgo(RETENTION_DAYS.leadLink) }, limit }),
  // Rowids are in the order of time, so only the oldest rows are read, however long the outbox is.
  mailLog: async (tx) => ({
    count: await tx.$executeRaw`
      DELETE FROM outbox
      WHERE rowid IN (SELECT rowid FROM outbox WHERE lead_id IS NULL ORDER BY rowid LIMIT ${limit})
        AND status <> 'waiting' AND created_at < ${daysAgo(RETENTION_DAYS.mailLog).lt}`,
  }),
}

async function purge(stopping: AbortSignal) {
  const deleted: Record<string, number> = {}
  for (const [name, step] of Object.entries(purges)) {
    const count = await inSlices(step, stopping)
    if (count > 0) deleted[name] = count
  }
  await purgeOwnerlessSites(stopping)
  if (Object.keys(deleted).length > 0) log().info({ deleted }, 'Purged')
}

export const purgeJob: Job = { name: 'purge', every: HOUR, needsRightDate: true, run: purge }
