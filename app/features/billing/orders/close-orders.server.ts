// Orders that will not be bought, because a later answer or a change of plan has overtaken them.
import type { Transaction } from '~/platform/db/client.server'
import type { Subscription } from '~/platform/db/generated/client'
import { listOpenOrders } from './find-orders.server'
import { OPEN_STATUSES } from './order'
import { markLeadPaid, orderStatus, setOrderStatus, updateOrderStatus } from './order-status.server'

/** Its checkouts go to the new order, so that paying in an old tab buys what was last asked for. */
export async function replaceOrder(tx: Transaction, leadId: string, byId: string) {
  if (!OPEN_STATUSES.includes(await orderStatus(tx, leadId))) return false
  const { count } = await tx.checkout.updateMany({ where: { leadId }, data: { leadId: byId } })
  await setOrderStatus(tx, leadId, 'replaced')
  if (count > 0) await updateOrderStatus(tx, byId)
  return true
}

/** What a buyer had also ordered for the same contact must not read as a wish to change plan. */
export async function closeEarlierOrders(tx: Transaction, { leadId, createdAt }: Subscription) {
  const bought = await tx.lead.findUnique({ where: { id: leadId ?? '' } })
  if (!bought?.userId) return
  const { id, userId, email } = bought
  const where = { id: { not: id }, userId, email, createdAt: { lte: createdAt } }
  for (const order of await listOpenOrders(tx, where))
    await setOrderStatus(tx, order.leadId, 'replaced')
}

/** After a change of plan: the requests for that plan are won, and those before them are moot. */
export async function closeChangeRequests(tx: Transaction, sale: Subscription) {
  const { organizationId, product } = sale
  if (!organizationId) return
  let isOvertaken = false
  for (const order of await listOpenOrders(tx, { user: { organizationId } })) {
    if (order.product === product) {
      isOvertaken = true
      await setOrderStatus(tx, order.leadId, 'plan_changed')
      await markLeadPaid(tx, order.leadId, new Date())
    } else if (isOvertaken) await setOrderStatus(tx, order.leadId, 'replaced')
  }
}
