import { formatPrice } from '~/content/catalog'
import { db, transact } from '~/platform/db/client.server'
import { tellOwner } from '../mail.server'
import { markLeadPaid, updateOrderStatus } from '../orders/order-status.server'
import { ordersOf } from '../polar/api.server'
import type { PolarOrder } from '../polar/schemas'

// A trial opens with an order that is "paid", for $0. So is one that has been refunded.
const isPayment = (order: PolarOrder) => order.paid && order.net_amount > order.refunded_amount

/** Works out what has been paid and refunded from all of a subscription's orders at Polar. */
export async function syncPayments(id: string) {
  const orders = await ordersOf(id)
  if (orders.length === 0) return
  const firstPaidAt = orders.find(isPayment)?.created_at ?? null
  const refundedCents = orders.reduce((sum, order) => sum + order.refunded_amount, 0)
  await transact(async (tx) => {
    const before = await tx.subscription.findUnique({ where: { id } })
    if (!before) return
    const newlyRefunded = refundedCents - before.refundedCents
    if (newlyRefunded === 0 && (before.firstPaidAt || !firstPaidAt)) return
    const after = await tx.subscription.update({
      where: { id },
      data: { firstPaidAt, refundedCents },
    })
    const { leadId } = after
    const amount = formatPrice(newlyRefunded)
    if (newlyRefunded > 0) await tellOwner(tx, 'refunded', after, [['Refunded', amount]])
    if (!leadId) return
    if (newlyRefunded > 0) {
      await tx.leadEvent.create({ data: { leadId, actor: 'Polar', type: 'payment-refunded' } })
    }
    const { _min } = await tx.subscription.aggregate({
      where: { leadId },
      _min: { firstPaidAt: true },
    })
    await tx.lead.update({ where: { id: leadId }, data: { paidAt: _min.firstPaidAt } })
    if (firstPaidAt) await markLeadPaid(tx, leadId, firstPaidAt)
    await updateOrderStatus(tx, leadId)
  })
}

/** Records the order in an event. Apply its subscription first. */
export async function applyOrder(order: PolarOrder) {
  const id = order.subscription_id ?? ''
  const known = await db().subscription.findUnique({ where: { id } })
  if (!known) return
  // Once there is a refund, one order no longer tells: its event may be from before that.
  if (known.refundedCents > 0 || order.refunded_amount > 0) return syncPayments(id)
  if (!isPayment(order)) return
  await transact(async (tx) => {
    const isEarlier = [{ firstPaidAt: null }, { firstPaidAt: { gt: order.created_at } }]
    const { count } = await tx.subscription.updateMany({
      where: { id, refundedCents: 0, OR: isEarlier },
      data: { firstPaidAt: order.created_at },
    })
    if (count > 0) await markLeadPaid(tx, known.leadId, order.created_at)
  })
}
