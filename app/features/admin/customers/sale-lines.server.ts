// Billing records as the back office lists them.
import { formatPrice } from '~/content/catalog'
import { nextDate, subscriptionState, type StateName } from '~/features/billing/billing-state'
import { saleTitle } from '~/features/billing/products'
import { describeReversal } from '~/features/billing/reversal/reasons'
import { db } from '~/platform/db/client.server'
import type { Checkout, InvoiceRequest, Subscription } from '~/platform/db/generated/client'
import { sentenceCase } from '~/platform/text'
import { formatDate, formatDateTime } from '~/platform/time'

export type SaleLine = { id: string; title: string; state: StateName | null; text: string }

export function subscriptionLine(row: Subscription): SaleLine {
  const next = nextDate(row)
  const sentences = [
    next && `${next.event} ${formatDate(next.date)}.`,
    row.firstPaidAt
      ? `${row.provider === 'polar' ? 'First paid' : 'Recorded'} ${formatDate(row.firstPaidAt)}.`
      : row.refundedCents === 0 && 'Nothing paid yet.',
    row.refundedCents > 0 && `Refunded ${formatPrice(row.refundedCents)}.`,
    row.provider === 'polar' ? `Polar’s subscription ${row.id}.` : 'Paid by invoice.',
    row.purchaseOrder && `Purchase order ${row.purchaseOrder}.`,
  ]
  return {
    id: row.id,
    title: saleTitle(row),
    state: subscriptionState(row),
    text: sentences.filter(Boolean).join(' '),
  }
}

export const checkoutLine = (row: Checkout): SaleLine => ({
  id: row.id,
  title: `Checkout: ${saleTitle(row)}`,
  state: row.status === 'confirmed' ? 'pending' : null,
  text: `Opened ${formatDateTime(row.createdAt)}. ${describeReversal(row) ?? `Polar’s status: ${sentenceCase(row.status)}.`}`,
})

export const invoiceRequestLine = (row: InvoiceRequest): SaleLine => ({
  id: `invoice-${row.organizationId}`,
  title: saleTitle(row),
  state: 'invoice_requested',
  text: `Requested ${formatDateTime(row.createdAt)}. Purchase order ${row.purchaseOrder}.`,
})

export async function unmatchedSubscriptions() {
  const rows = await db().subscription.findMany({
    where: { organizationId: null },
    // Those that Polar will go on charging come first.
    orderBy: [{ cancelAtPeriodEnd: 'asc' }, { createdAt: 'desc' }],
    take: 50,
  })
  return rows.map(subscriptionLine)
}
