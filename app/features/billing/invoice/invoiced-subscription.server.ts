// What staff do with a subscription that is paid outside Polar. Each is safe to repeat.
import { randomUUID } from 'node:crypto'
import { transact } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { nothingChanged } from '~/platform/http/notice'
import { formatDate } from '~/platform/time'
import { stateLabels, loadBillingState } from '../billing-state'
import { tellCustomerOf, welcome } from '../mail.server'
import { closeChangeRequests, closeEarlierOrders } from '../orders/close-orders.server'
import { latestOpenOrderId } from '../orders/find-orders.server'
import { markLeadPaid, updateOrderStatus, dropInvoiceRequest } from '../orders/order-status.server'
import { refreshBilling } from '../sync/refresh.server'

export type Terms = {
  product: string
  amountCents: number
  purchaseOrder: string | null
  currentPeriodEnd: Date
}

const refuse = (text: string) => new FormError({ status: 409, notice: nothingChanged(text) })

const running = (organizationId: string) =>
  ({ organizationId, provider: 'invoice', status: 'active' }) as const

export async function recordSubscription(organizationId: string, terms: Terms) {
  await refreshBilling(organizationId)
  return transact(async (tx) => {
    if (await tx.subscription.count({ where: { ...running(organizationId), ...terms } })) return
    const state = await loadBillingState(tx, organizationId)
    if (state.running.length > 0 || state.pendingCheckout) {
      throw refuse(
        `An organization has one subscription at a time, and this one’s state is now “${stateLabels[state.name]}”.`,
      )
    }
    const request = await dropInvoiceRequest(tx, organizationId)
    // A purchase order may have come by email, for an order that is still open here.
    const leadId = request
      ? request.leadId
      : await latestOpenOrderId(tx, organizationId, terms.product)
    const billTo = request?.billTo
    const now = new Date()
    const subscription = await tx.subscription.create({
      data: {
        ...running(organizationId),
        ...terms,
        id: randomUUID(),
        leadId,
        billTo,
        modifiedAt: now,
        firstPaidAt: now,
      },
    })
    await updateOrderStatus(tx, leadId)
    await markLeadPaid(tx, leadId, now)
    await closeEarlierOrders(tx, subscription)
    await welcome(tx, subscription)
  })
}

/** `revise` gives the new terms from the present ones, which a colleague may have just changed. */
export function renewSubscription(organizationId: string, revise: (present: Terms) => Terms) {
  return transact(async (tx) => {
    const before = await tx.subscription.findFirst({ where: running(organizationId) })
    if (!before?.currentPeriodEnd)
      throw refuse('This subscription has ended. Reload the page to record a new one.')
    const { id, product, amountCents, purchaseOrder, currentPeriodEnd } = before
    const terms = revise({ product, amountCents, purchaseOrder, currentPeriodEnd })
    if (await tx.subscription.count({ where: { id, ...terms } })) return
    const after = await tx.subscription.update({
      where: { id },
      data: { ...terms, modifiedAt: new Date() },
    })
    if (after.product !== product) await closeChangeRequests(tx, after)
    const text = `It is next due for renewal on ${formatDate(terms.currentPeriodEnd)}.`
    await tellCustomerOf(
      tx,
      after,
      'subscription-renewed',
      'Your subscription has been updated',
      text,
    )
  })
}

export function endSubscription(organizationId: string) {
  return transact(async (tx) => {
    const row = await tx.subscription.findFirst({ where: running(organizationId) })
    if (!row) return false
    await tx.subscription.update({
      where: { id: row.id },
      data: { status: 'canceled', modifiedAt: new Date() },
    })
    await updateOrderStatus(tx, row.leadId)
    const text = 'Your account, your team and your reports stay.'
    await tellCustomerOf(tx, row, 'subscription-ended', 'Your subscription has ended', text)
    return true
  })
}

export function declineInvoiceRequest(organizationId: string) {
  return transact(async (tx) => {
    const request = await dropInvoiceRequest(tx, organizationId)
    const text = 'Your order is still in your account, where you can pay by card or ask again.'
    if (request)
      await tellCustomerOf(
        tx,
        request,
        'invoice-closed',
        'We have closed your request for an invoice',
        text,
      )
    return Boolean(request)
  })
}
