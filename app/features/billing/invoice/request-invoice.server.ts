import type { SignedInUser } from '~/features/accounts/session.server'
import { managedBy, recordsManagedBy } from '~/features/organizations/access.server'
import { takeOrder } from '~/features/organizations/claim.server'
import { ensureOrganization } from '~/features/organizations/organization.server'
import { transact } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { errorNotice } from '~/platform/http/notice'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { HOUR } from '~/platform/time'
import { tellCustomerOf, tellOwner } from '../mail.server'
import { INVOICE_REQUESTED, notices } from '../notices'
import { requireNoObstacle } from '../orders/obstacle.server'
import { purchaseOf, termsOf, type Order } from '../orders/order'
import { updateOrderStatus, dropInvoiceRequest } from '../orders/order-status.server'
import { refreshBilling } from '../sync/refresh.server'
import type { InvoiceDetails } from './forms'

// Each request and each withdrawal mails the owner.
const userRateLimit = createRateLimit({
  limit: 5,
  window: HOUR,
  reason: 'Too many invoices were requested.',
})

export async function requestInvoice(order: Order, user: SignedInUser, details: InvoiceDetails) {
  // An invoice is also the way round a Polar that is down, so that must not stop it.
  await refreshBilling(managedBy(user))
  const { shown, ...typed } = details
  const { leadId, product, cents: amountCents, company } = order
  await transact(async (tx) => {
    // Read again, since the first click of two may have just made their organization.
    const buyer = await tx.user.findUniqueOrThrow({ where: { id: user.id } })
    if (await tx.invoiceRequest.count({ where: { ...recordsManagedBy(buyer), leadId, ...typed } }))
      return
    const state = await requireNoObstacle(tx, order, buyer)
    if (shown !== termsOf(purchaseOf(order, state))) {
      const text =
        'The price is no longer what this page showed. Reload it, and check the order again.'
      throw new FormError({ status: 409, notice: { ...notices.orderChanged, tone: 'error', text } })
    }
    userRateLimit.take(user.id)

    const organizationId = await ensureOrganization(tx, user.id, { company })
    await takeOrder(tx, leadId, buyer)
    const request = await tx.invoiceRequest.create({
      data: { organizationId, leadId, product, amountCents, ...typed },
    })
    await updateOrderStatus(tx, leadId)
    await tellOwner(tx, 'invoice-requested', request, [['Bill to', request.billTo]])
    await tellCustomerOf(
      tx,
      request,
      'invoice-requested',
      'We have your request for an invoice',
      INVOICE_REQUESTED,
    )
  })
}

export function withdrawInvoiceRequest(user: SignedInUser) {
  const organizationId = managedBy(user)
  if (!organizationId) throw new Response('Only an owner handles billing.', { status: 403 })
  return transact(async (tx) => {
    const request = await dropInvoiceRequest(tx, organizationId)
    if (request) await tellOwner(tx, 'invoice-withdrawn', request)
    // Staff may have recorded its subscription since the page was shown.
    else if (
      await tx.subscription.count({
        where: { organizationId, provider: 'invoice', status: 'active' },
      })
    ) {
      return errorNotice('Not withdrawn', 'Its subscription has already started.')
    }
    return {
      ...notices.withdrawn,
      text: 'There is no invoice to pay. The order is still yours to pay or withdraw.',
    }
  })
}
