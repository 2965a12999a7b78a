import type { Transaction } from '~/platform/db/client.server'

/** An owner cannot turn alerts off, so that someone always gets them. */
export const alertedMembers = (tx: Transaction, organizationId: string) =>
  tx.user.findMany({
    where: { organizationId, OR: [{ role: 'owner' }, { wantsAlerts: true }] },
    select: { email: true },
    orderBy: { createdAt: 'asc' },
  })
