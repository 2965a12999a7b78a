import type { Transaction } from '~/platform/db/client.server'
import type { Checkout, InvoiceRequest, Subscription } from '~/platform/db/generated/client'
import { DAY, fromNow } from '~/platform/time'
import { isRunning } from './subscription-status'

export const stateLabels = {
  none: 'No plan',
  invoice_requested: 'Invoice requested',
  pending: 'Payment pending',
  trialing: 'Trial',
  active: 'Active',
  past_due: 'Payment failed',
  renewal_due: 'Renewal overdue',
  canceling: 'Canceled',
  pausing: 'Pause scheduled',
  paused: 'Paused',
  ended: 'Ended',
}

export type StateName = keyof typeof stateLabels

export const isHealthy = (name: StateName) => name === 'trialing' || name === 'active'

export function subscriptionState(row: Subscription): StateName {
  const { status, currentPeriodEnd } = row
  if (!isRunning(row)) return 'ended'
  if (status === 'paused') return status
  if (row.cancelAtPeriodEnd) return 'canceling'
  if (status === 'past_due') return status
  if (row.pauseAtPeriodEnd) return 'pausing'
  // Nothing renews one by itself, and it runs on until staff renew or end it.
  if (row.provider === 'invoice' && currentPeriodEnd && currentPeriodEnd < new Date()) {
    return 'renewal_due'
  }
  return status === 'trialing' || status === 'active' ? status : 'pending'
}

/** The Prisma `include` that loads what `billingState` needs for an organization. */
export const withBilling = {
  subscriptions: { orderBy: { createdAt: 'desc' } },
  checkouts: {
    where: { status: { in: ['confirmed', 'succeeded', 'reversing', 'reversed'] as string[] } },
  },
  invoiceRequest: true,
} as const

type Records = {
  hadTrial: boolean
  subscriptions: Subscription[]
  checkouts: Checkout[]
  invoiceRequest: InvoiceRequest | null
}

/** Paid for, with its subscription yet to reach us. One that never does must not block for good. */
export const awaitsSubscription = (checkout: Checkout, subscriptions: Subscription[]) =>
  checkout.status === 'succeeded' &&
  checkout.expiresAt > fromNow(-DAY) &&
  !subscriptions.some(({ checkoutId }) => checkoutId === checkout.id)

/** An organization's billing. Every screen and every refusal reads this, so they cannot disagree. */
export function billingState(records: Records | null) {
  const { subscriptions = [], checkouts = [], invoiceRequest = null } = records ?? {}
  const running = subscriptions.filter(isRunning)
  const subscription = running[0] ?? subscriptions[0] ?? null
  const pendingCheckout =
    checkouts.find((one) => one.status === 'confirmed' || awaitsSubscription(one, subscriptions)) ??
    null

  function name(): StateName {
    if (running[0]) return subscriptionState(running[0])
    if (pendingCheckout) return 'pending'
    if (invoiceRequest) return 'invoice_requested'
    return subscription ? 'ended' : 'none'
  }

  return {
    name: name(),
    /** The running one, else the last. */
    subscription,
    /** Newest first. More than one only after a restore, until staff end one. */
    running,
    pendingCheckout,
    invoiceRequest,
    /** What the state is about: the product and price of whichever record decided it. */
    sale: running[0] ?? pendingCheckout ?? invoiceRequest ?? subscription,
    hasHadTrial: records?.hadTrial ?? false,
    isAwaitingSubscription: checkouts.some((one) => awaitsSubscription(one, subscriptions)),
    /** The checkouts whose subscriptions are being, or have been, revoked and refunded. */
    reversals: checkouts.filter(({ reversalReason }) => reversalReason),
  }
}

export type BillingState = ReturnType<typeof billingState>

/** What happens next to a subscription, and when. */
export function nextDate(row: Subscription) {
  const state = subscriptionState(row)
  const date = state === 'trialing' ? row.trialEnd : row.currentPeriodEnd
  const events: Partial<Record<StateName, string>> = {
    trialing: 'Trial ends',
    active: 'Renews',
    canceling: 'Ends',
    pausing: 'Pauses',
    renewal_due: 'Was due',
  }
  const event = events[state]
  return event && date ? { event, date } : null
}

export async function loadBillingState(tx: Transaction, id: string | null) {
  return billingState(
    id ? await tx.organization.findUnique({ where: { id }, include: withBilling }) : null,
  )
}
