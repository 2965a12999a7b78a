import { db } from '../db/client.server'
import type { Prisma } from '../db/generated/client'
import { inSlices } from '../db/slices.server'
import type { Job } from '../scheduling/scheduler.server'
import { MINUTE } from '../time'

/** The worker checks each mail as it sends. This reaches the mail that it is not going to try. */
async function dropExpiredMail(stopping: AbortSignal) {
  const where: Prisma.MailWhereInput = {
    status: { in: ['waiting', 'held'] },
    expiresAt: { lte: new Date() },
  }
  if (!(await db().mail.findFirst({ where, select: { id: true } }))) return
  const data = { status: 'expired', body: null } as const
  await inSlices((tx) => tx.mail.updateMany({ where, data, limit: 100 }), stopping)
}

export const mailExpiryJob: Job = { name: 'mail-expiry', every: MINUTE, run: dropExpiredMail }
