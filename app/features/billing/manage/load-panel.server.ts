import { formatPrice } from '~/content/catalog'
import { leadsOwnedBy } from '~/features/accounts/owned-leads.server'
import { db } from '~/platform/db/client.server'
import type { Subscription } from '~/platform/db/generated/client'
import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { payPath } from '../paths'
import type { Buyer } from '../polar/api.server'
import { productTitle } from '../products'
import { isRunning } from '../subscription-status'

const on = (date: Date | null) => (date ? ` on ${formatDate(date)}` : '')

function describeStatus(row: Subscription): { label: string; next: string; isHealthy?: boolean } {
  const { status, trialEnd, currentPeriodEnd } = row
  if (!isRunning(row)) return { label: 'Ended', next: 'Nothing more will be charged.' }
  if (status === 'past_due') {
    return { label: 'Payment failed', next: 'Update your card under Manage Billing to keep it.' }
  }
  if (row.cancelAtPeriodEnd) {
    return { label: 'Canceled', next: `It ends${on(currentPeriodEnd)}, with no further charge.` }
  }
  if (status === 'trialing') {
    return { label: 'Trial', next: `The first charge is${on(trialEnd)}.`, isHealthy: true }
  }
  if (status === 'active') {
    return { label: 'Active', next: `It renews${on(currentPeriodEnd)}.`, isHealthy: true }
  }
  if (status === 'paused') return { label: 'Paused', next: 'Nothing is charged until it resumes.' }
  return { label: 'Pending', next: 'Polar has not confirmed the payment yet.' }
}

/** A user's subscriptions, and the orders that they have yet to pay for. */
export async function loadBillingPanel(user: Buyer) {
  const newestFirst = { createdAt: 'desc' } as const
  const subscriptions = await db().subscription.findMany({
    where: { userId: user.id },
    orderBy: newestFirst,
  })
  const unpaid = { ...leadsOwnedBy(user), subscriptions: { none: {} } }
  const requests = await db().planRequest.findMany({
    where: { lead: unpaid },
    orderBy: { lead: newestFirst },
    take: 20,
  })
  const hasTrialToStart =
    subscriptions.length === 0 &&
    (await db().lead.count({ where: { ...unpaid, kind: 'enterprise' } })) > 0

  return {
    subscriptions: subscriptions.map((row) => ({
      id: row.id,
      title: productTitle(row.product),
      price: formatPrice(row.amountCents),
      ...describeStatus(row),
    })),
    requests: requests.map((row) => ({
      title: productTitle(row.plan),
      price: formatPrice(row.amountCents),
      covers: `${plural(row.websiteCount, 'website')} for ${row.businessName}`,
      payAt: payPath(row.id),
    })),
    hasTrialToStart,
  }
}

export type Billing = Awaited<ReturnType<typeof loadBillingPanel>>
