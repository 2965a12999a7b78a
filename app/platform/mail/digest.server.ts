import { db, transact, type Transaction } from '../db/client.server'
import { inSlices } from '../db/slices.server'
import type { Job } from '../scheduling/scheduler.server'
import { absoluteUrl } from '../settings/settings.server'
import { plural } from '../text'
import { fromNow, MINUTE, SECOND } from '../time'
import type { Message } from './message'
import { OWNER, queueMail } from './outbox.server'

const INTERVAL_MINUTES = 15

async function queueDigest(tx: Transaction) {
  const groups = await tx.$queryRaw<{ subject: string; count: bigint }[]>`
    SELECT subject, count(*) AS count FROM outbox WHERE status = 'deferred'
    GROUP BY subject ORDER BY count DESC, subject`
  const total = groups.reduce((sum, { count }) => sum + Number(count), 0)
  if (total === 0) return null
  const message: Message = {
    kind: 'owner-digest',
    subject: `Digest of ${plural(total, 'notification')}`,
    blocks: [
      'More has come in than we announce one by one, which often means junk. All of it is stored, and real requests may be among it.',
      { facts: groups.map(({ subject, count }) => [subject, count.toLocaleString('en-US')]) },
      { button: 'Open the back office', url: absoluteUrl('/admin') },
      `While this lasts, a digest follows every ${INTERVAL_MINUTES} minutes.`,
    ],
  }
  return queueMail(tx, message, { to: OWNER, budget: 'digests' })
}

/** A digest counted every notification that was deferred before it, so this can resume a crash. */
const markCovered = (digestId: string, stopping: AbortSignal) =>
  inSlices(
    async (tx) => ({
      count: await tx.$executeRaw`
        UPDATE outbox SET status = 'digested', digest_id = ${digestId} WHERE rowid IN (
          SELECT rowid FROM outbox WHERE status = 'deferred'
            AND rowid < (SELECT rowid FROM outbox WHERE id = ${digestId}) LIMIT 500)`,
    }),
    stopping,
  )

async function sendDigest(stopping: AbortSignal) {
  if (!(await db().mail.findFirst({ where: { status: 'deferred' }, select: { id: true } }))) return
  const last = await db().mail.findFirst({
    // One that was sent under a fast clock would hold back every later digest.
    where: { budget: 'digests', createdAt: { lt: fromNow(MINUTE) } },
    orderBy: { createdAt: 'desc' },
    select: { id: true, createdAt: true },
  })
  if (last) await markCovered(last.id, stopping)
  if (stopping.aborted || (last && last.createdAt > fromNow(-INTERVAL_MINUTES * MINUTE))) return
  const id = await transact(queueDigest)
  if (id) await markCovered(id, stopping)
}

export const digestJob: Job = { name: 'digest', every: 5 * SECOND, run: sendDigest }
