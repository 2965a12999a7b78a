import type { Transaction } from '~/platform/db/client.server'
import { dismissHeldMail, releaseHeldMail } from '~/platform/mail/outbox.server'
import { ENDED_STATUSES, isRunning } from '../subscription-status'
import { CLOSED_STATUSES } from './order'

/** As it is now. An `Order` was read before the transaction, and another tab may have been faster. */
export async function orderStatus(tx: Transaction, id: string) {
  const request = await tx.planRequest.findUnique({ where: { id } })
  return request?.status ?? (await tx.prospect.findUnique({ where: { id } }))?.leadStatus ?? ''
}

/** Nobody waits for an answer to it. What staff have set stays, and a payment still makes it won. */
async function closeLead(tx: Transaction, leadId: string, why: string) {
  const where = { id: leadId, staffStatus: 'new' } as const
  const { count } = await tx.lead.updateMany({ where, data: { staffStatus: 'lost' } })
  const event = { leadId, actor: `The site, as its order was ${why}`, type: 'status', text: 'lost' }
  if (count > 0) await tx.leadEvent.create({ data: event })
}

export async function setOrderStatus(tx: Transaction, id: string, status: string) {
  await tx.prospect.updateMany({ where: { id }, data: { leadStatus: status } })
  await tx.planRequest.updateMany({ where: { id }, data: { status } })
  if (status === 'replaced' || status === 'refunded') await closeLead(tx, id, status)
  else if (!CLOSED_STATUSES[status] && !ENDED_STATUSES.includes(status)) return
  // The same answers again are now a new order, not a repeat of this one.
  await tx.lead.updateMany({ where: { id }, data: { fingerprint: '' } })
  await dismissHeldMail(tx, { leadId: id, kind: 'plan-confirmation' })
}

/** Recomputed from the records each time, so the order of events does not matter. */
export async function updateOrderStatus(tx: Transaction, leadId: string | null) {
  if (!leadId) return
  const where = { leadId }
  const subscriptions = await tx.subscription.findMany({
    where: { leadId, status: { notIn: ['incomplete', 'incomplete_expired'] } },
    orderBy: { createdAt: 'desc' },
  })
  async function status() {
    const running = subscriptions.find(isRunning)
    const latest = running ?? subscriptions[0]
    const isRefunded = latest && latest.refundedCents > 0 && !latest.firstPaidAt
    if (running) return isRefunded ? 'refunded' : running.status
    if (await tx.invoiceRequest.count({ where })) return 'invoice_requested'
    if (latest) return isRefunded ? 'refunded' : latest.status
    return (await tx.checkout.count({ where })) ? 'checkout_initiated' : 'new'
  }
  await setOrderStatus(tx, leadId, await status())
}

/** Someone who has paid is no spam, whatever filled in the honeypot. */
export async function markLeadPaid(tx: Transaction, id: string | null, paidAt: Date) {
  if (!id) return
  await tx.lead.updateMany({
    where: { id, OR: [{ paidAt: null }, { paidAt: { gt: paidAt } }] },
    data: { paidAt, flagged: false },
  })
  await releaseHeldMail(tx, id)
}

/** Returns the request, if there was one. Its order can be bought again. */
export async function dropInvoiceRequest(tx: Transaction, organizationId: string) {
  const request = await tx.invoiceRequest.findUnique({ where: { organizationId } })
  if (!request) return null
  await tx.invoiceRequest.delete({ where: { organizationId } })
  await updateOrderStatus(tx, request.leadId)
  return request
}
