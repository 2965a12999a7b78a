import { formatPrice } from '~/content/catalog'
import { leadsOf, managedBy, type Actor } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import type { Checkout, Subscription } from '~/platform/db/generated/client'
import { DAY, formatDate, fromNow } from '~/platform/time'
import {
  isHealthy,
  nextDate,
  stateLabels,
  subscriptionState,
  type BillingState,
  type StateName,
} from '../billing-state'
import { listOpenOrders } from '../orders/find-orders.server'
import { whyNoPayment } from '../orders/obstacle.server'
import { quotePath, resultPath } from '../paths'
import { productTitle } from '../products'
import { describeReversal } from '../reversal/reasons'
import { currentBillingState } from '../sync/refresh.server'

type Button = { label: string } & (
  { href: string; isPrimary?: boolean } | { action: string; name: string; value: string }
)

export type Row = {
  id: string
  title: string
  label: string
  isHealthy: boolean
  text: string
  buttons: Button[]
}

const withdraw = (name: 'order' | 'invoice', value: string): Button => ({
  label: 'Withdraw',
  action: '/account/withdraw',
  name,
  value,
})

function rowOf(
  id: string,
  sale: { product: string; amountCents: number },
  state: StateName,
  next: string,
  buttons: Button[],
): Row {
  return {
    id,
    title: productTitle(sale.product),
    label: stateLabels[state],
    isHealthy: isHealthy(state),
    text: `${formatPrice(sale.amountCents)} a month. ${next}`,
    buttons,
  }
}

const PENDING = 'Polar has not confirmed the payment yet. There is no need to pay again.'

function whatIsNext(row: Subscription, state: StateName) {
  const date = nextDate(row)?.date
  const on = date ? ` on ${formatDate(date)}` : ''
  const byInvoice = `Paid by invoice${row.purchaseOrder ? `, purchase order ${row.purchaseOrder}` : ''}.`
  const sentences: Partial<Record<StateName, string>> = {
    trialing: `The first charge is${on}.`,
    active:
      row.provider === 'invoice' ? `${byInvoice} It is due for renewal${on}.` : `It renews${on}.`,
    renewal_due: `${byInvoice} It was due for renewal${on}.`,
    past_due: 'Update your card under Manage Billing to keep it.',
    canceling:
      row.status === 'past_due'
        ? `It ends${on}, and will not renew. Polar may try the payment that failed again.`
        : `It ends${on}, with no further charge.`,
    pausing: `Care pauses${on}, and nothing is charged from then until it resumes.`,
    paused: 'Nothing is charged until it resumes.',
    ended: 'Nothing more will be charged.',
  }
  return sentences[state] ?? PENDING
}

function subscriptionRow(row: Subscription) {
  const state = subscriptionState(row)
  const button: Button =
    row.provider === 'polar'
      ? { label: 'Manage Billing', action: '/account/portal', name: 'subscription', value: row.id }
      : { label: 'Contact Us', href: '/contact' }
  const refunded = row.refundedCents ? ` ${formatPrice(row.refundedCents)} has been refunded.` : ''
  return rowOf(row.id, row, state, whatIsNext(row, state) + refunded, [button])
}

const reversalRow = (row: Checkout): Row => ({
  ...rowOf(row.id, row, 'ended', describeReversal(row) ?? '', []),
  label: row.status === 'reversed' ? 'Reversed' : 'Being reversed',
})

const isRecent = ({ status, createdAt }: Checkout) =>
  status === 'reversing' || createdAt > fromNow(-30 * DAY)

function billingRows({ running, subscription, pendingCheckout, invoiceRequest }: BillingState) {
  const rows = running.map(subscriptionRow)
  if (pendingCheckout) {
    const href = resultPath(pendingCheckout.product, pendingCheckout.id)
    rows.push(
      rowOf(pendingCheckout.id, pendingCheckout, 'pending', PENDING, [
        { label: 'Check Again', href },
      ]),
    )
  }
  if (invoiceRequest) {
    const next = `It starts once we have arranged the invoice for purchase order ${invoiceRequest.purchaseOrder}.`
    rows.push(
      rowOf('invoice', invoiceRequest, 'invoice_requested', next, [withdraw('invoice', 'request')]),
    )
  }
  // An ended one still leads to its invoices.
  return running.length === 0 && subscription ? [...rows, subscriptionRow(subscription)] : rows
}

/** The organization's billing, for an owner, and the user's own orders that are not bought yet. */
export async function loadBillingPanel(user: Actor) {
  const state = await currentBillingState(user, managedBy(user))
  const reason = whyNoPayment(user, state)
  const isSubscribed = state.running.length > 0
  const orders = (
    await listOpenOrders(db(), {
      ...leadsOf(user),
      // Staff have answered a request to change plan that they marked as won or lost.
      ...(isSubscribed && { staffStatus: { in: ['new', 'contacted'] } }),
    })
  )
    .filter(({ leadId }) => leadId !== state.pendingCheckout?.leadId)
    .map(({ leadId, product, cents, covers, path }): Row => {
      const proceed = reason
        ? { label: 'Quote', href: quotePath(leadId) }
        : { label: 'Review and Pay', href: path, isPrimary: true }
      return {
        id: leadId,
        title: productTitle(product),
        label: isSubscribed ? 'Change requested' : reason ? 'Requested' : 'Not paid yet',
        isHealthy: false,
        text: `${formatPrice(cents)} a month: ${covers}. ${reason ?? ''}`.trim(),
        buttons: [proceed, withdraw('order', leadId)],
      }
    })
  return {
    rows: [...billingRows(state), ...state.reversals.filter(isRecent).map(reversalRow), ...orders],
    hasPortal: state.subscription?.provider === 'polar',
  }
}

export type Billing = Awaited<ReturnType<typeof loadBillingPanel>>
