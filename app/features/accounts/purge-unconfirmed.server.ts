import { db, transact } from '~/platform/db/client.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { DAY, fromNow, HOUR } from '~/platform/time'

const KEEP_UNCONFIRMED_MS = 7 * DAY

/** Deletes accounts that were registered and never confirmed. */
async function purgeUnconfirmed() {
  const where = {
    emailConfirmedAt: null,
    isStaff: false,
    createdAt: { lt: fromNow(-KEEP_UNCONFIRMED_MS) },
    tokens: { none: { expiresAt: { gt: new Date() } } },
  }
  if ((await db().user.count({ where })) === 0) return
  await transact(async (tx) => {
    const users = await tx.user.findMany({ where, select: { email: true }, take: 500 })
    const emails = { in: users.map(({ email }) => email) }
    const unattached = { leadId: null, personId: null, notificationId: null }
    await tx.mail.deleteMany({ where: { recipient: emails, ...unattached } })
    await tx.user.deleteMany({ where: { email: emails } })
  })
}

export const unconfirmedAccountsJob: Job = {
  name: 'unconfirmed-accounts',
  every: HOUR,
  needsRightDate: true,
  run: purgeUnconfirmed,
}
