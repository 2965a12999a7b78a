import { managedBy, type Actor } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import { log } from '~/platform/logging/log.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { settings } from '~/platform/settings/settings.server'
import { fromNow, MINUTE, SECOND } from '~/platform/time'
import { loadBillingState } from '../billing-state'
import { getCheckout, getSubscription, listSubscriptions } from '../polar/api.server'
import { newDeadline } from '../polar/sdk.server'
import { whereRunning, whereUnsettled } from '../subscription-status'
import { applyCheckout } from './apply-checkout.server'
import { applySubscription } from './apply-subscription.server'

/** An organization can open no more at a time, which bounds the calls to Polar behind a page. */
export const MAX_OPEN_CHECKOUTS = 10

// One person reloading must not use up the site's rate limit at Polar.
const userRateLimit = createRateLimit({ limit: 20, window: MINUTE, reason: 'Too many look-ups.' })

export async function refreshCheckout({ id }: { id: string }, deadline: number) {
  await applyCheckout((await getCheckout(id, deadline)) ?? { id, status: 'expired' })
}

/** Asks Polar about an organization's unfinished checkouts, since a webhook may be late or lost. */
export async function refreshCheckouts(organizationId: string | null, deadline: number) {
  if (!organizationId) return
  const unsettled = await db().checkout.findMany({
    where: { organizationId, ...whereUnsettled },
    orderBy: { createdAt: 'desc' },
    take: MAX_OPEN_CHECKOUTS,
  })
  await Promise.all(unsettled.map((checkout) => refreshCheckout(checkout, deadline)))

  const { isAwaitingSubscription } = await loadBillingState(db(), organizationId)
  if (!isAwaitingSubscription) return
  const metadata = { organization_id: organizationId }
  for await (const remote of listSubscriptions({ metadata }, deadline))
    await applySubscription(remote, deadline)
}

/** `refreshCheckouts` for a page that an owner may reload. Returns whether Polar answered. */
export async function lookUpCheckouts(user: Actor, deadline: number) {
  try {
    userRateLimit.take(user.id)
    await refreshCheckouts(managedBy(user), deadline)
    return true
  } catch (error) {
    log().warn({ error }, 'A checkout could not be looked up')
    return false
  }
}

/** The state for a page to show. A payment that we hold as pending may since have been declined. */
export async function currentBillingState(user: Actor | null, organizationId: string | null) {
  const state = await loadBillingState(db(), organizationId)
  if (!user || !state.pendingCheckout) return state
  await lookUpCheckouts(user, +fromNow(2 * SECOND))
  return loadBillingState(db(), organizationId)
}

/**
 * Before a step that relies on what is being charged. Returns false if there is something to ask
 * about and Polar did not answer. With no token there is nobody to ask, and what is stored holds.
 */
export async function refreshBilling(organizationId: string | null) {
  if (!organizationId || !settings().POLAR_ACCESS_TOKEN) return true
  const deadline = newDeadline()
  try {
    await refreshCheckouts(organizationId, deadline)
    const where = { organizationId, provider: 'polar', ...whereRunning } as const
    for (const { id } of await db().subscription.findMany({ where })) {
      const remote = await getSubscription(id, deadline)
      if (remote) await applySubscription(remote, deadline)
    }
    return true
  } catch (error) {
    log().warn({ error }, 'An organization’s billing could not be looked up')
    return false
  }
}
