import type { Transaction } from '~/platform/db/client.server'
import { isRunning } from '../subscription-status'

/** For a lead that has reached checkout. Recomputed each time, so event order does not matter. */
export async function updateLeadStatus(tx: Transaction, leadId: string) {
  const subscriptions = await tx.subscription.findMany({
    where: { leadId, status: { notIn: ['incomplete', 'incomplete_expired'] } },
    orderBy: { createdAt: 'desc' },
  })
  const status = (subscriptions.find(isRunning) ?? subscriptions[0])?.status ?? 'checkout_initiated'
  await tx.prospect.updateMany({ where: { id: leadId }, data: { leadStatus: status } })
  await tx.planRequest.updateMany({ where: { id: leadId }, data: { status } })
}
