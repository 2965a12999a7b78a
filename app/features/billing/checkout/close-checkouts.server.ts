// Polar cannot close a checkout. We mark it as closed, and reverse a payment that is still made.
import { transact, type Transaction } from '~/platform/db/client.server'
import type { Prisma } from '~/platform/db/generated/client'
import { DAY, formatDateTime, fromNow } from '~/platform/time'
import { whereRunning, whereUnsettled } from '../subscription-status'

/** What to tell someone who leaves these checkouts behind, or null if none can be paid. */
export async function stillPayable(tx: Transaction, where: Prisma.CheckoutWhereInput) {
  const newest = await tx.checkout.findFirst({
    where: { ...where, ...whereUnsettled, createdAt: { gt: fromNow(-DAY) } },
    orderBy: { createdAt: 'desc' },
  })
  if (!newest) return null
  const until = formatDateTime(new Date(+newest.createdAt + DAY))
  return `The checkout that was opened at Polar can still be paid until ${until}, because Polar cannot close it. Please close that tab. If it is paid, we cancel the subscription and refund the charge.`
}

export const closeCheckouts = (tx: Transaction, leadId: string) =>
  tx.checkout.updateMany({ where: { leadId, ...whereUnsettled }, data: { closedAt: new Date() } })

/**
 * Before an organization is deleted. The checkouts that Polar could still charge for stay, with
 * nothing that leads to a person. The caller deletes or moves the rest.
 */
export async function detachCheckouts(tx: Transaction, organizationId: string) {
  const running = await tx.subscription.findMany({ where: { organizationId, ...whereRunning } })
  const ofRunning = { id: { in: running.flatMap(({ checkoutId }) => checkoutId ?? []) } }
  await tx.checkout.updateMany({
    where: { OR: [ofRunning, { organizationId, OR: [whereUnsettled, { status: 'reversing' }] }] },
    // Polar's page shows the buyer's email to whoever has its URL.
    data: { organizationId: null, leadId: null, url: '', closedAt: new Date() },
  })
}

/** Deletes the checkouts of closed organizations for which nothing more can be charged. */
export const forgetSpentCheckouts = () =>
  transact(async (tx) => {
    await tx.$executeRaw`
      DELETE FROM checkouts WHERE organization_id IS NULL AND (
        status IN ('expired', 'failed', 'reversed')
        OR (status = 'succeeded' AND expires_at < ${fromNow(-DAY)} AND id NOT IN (
          SELECT checkout_id FROM subscriptions WHERE organization_id IS NULL AND checkout_id IS NOT NULL)))`
  })

/** After a restore has applied erasures again. What became of these meanwhile is left to staff. */
export const markCheckoutsRestored = (tx: Transaction) =>
  tx.checkout.updateMany({
    where: { OR: [whereUnsettled, { organizationId: null }] },
    data: { restoredAt: new Date() },
  })
