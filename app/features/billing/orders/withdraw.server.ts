import { managedBy, type Actor } from '~/features/organizations/access.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import { errorNotice } from '~/platform/http/notice'
import { loadBillingState } from '../billing-state'
import { closeCheckouts, stillPayable } from '../checkout/close-checkouts.server'
import { notices } from '../notices'
import { whereUnsettled } from '../subscription-status'
import { refreshBilling } from '../sync/refresh.server'
import { OPEN_STATUSES, type Order } from './order'
import { orderStatus, setOrderStatus } from './order-status.server'

const refusal = (why: string) => errorNotice('Not withdrawn', why)

async function withdrawn(tx: Transaction, leadId: string) {
  const text = await stillPayable(tx, { leadId })
  return text ? { ...notices.withdrawn, text } : notices.withdrawn
}

export async function withdrawOrder({ leadId, status }: Order, user: Actor) {
  if (status === 'withdrawn') return withdrawn(db(), leadId)
  const mayBePaid = await db().checkout.count({ where: { leadId, ...whereUnsettled } })
  if (mayBePaid && !(await refreshBilling(managedBy(user)))) {
    return refusal(
      'We could not ask Polar whether it has been paid. Please try again in a few minutes.',
    )
  }
  return transact(async (tx) => {
    const { pendingCheckout } = await loadBillingState(tx, user.organizationId)
    if (pendingCheckout?.leadId === leadId) return refusal('Its payment is pending.')
    const current = await orderStatus(tx, leadId)
    if (current === 'withdrawn') return withdrawn(tx, leadId)
    if (current === 'replaced') return refusal('A later order has replaced it.')
    if (!OPEN_STATUSES.includes(current) || (await tx.subscription.count({ where: { leadId } }))) {
      return refusal('This order has already been taken up.')
    }
    await setOrderStatus(tx, leadId, 'withdrawn')
    await closeCheckouts(tx, leadId)
    await tx.leadEvent.create({ data: { leadId, actor: 'The customer', type: 'order-withdrawn' } })
    return withdrawn(tx, leadId)
  })
}
