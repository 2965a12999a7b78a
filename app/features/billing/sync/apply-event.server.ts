import { db } from '~/platform/db/client.server'
import { log } from '~/platform/logging/log.server'
import { settings } from '~/platform/settings/settings.server'
import { getSubscription } from '../polar/api.server'
import type { PolarEvent } from '../polar/events.server'
import type { PolarSubscription } from '../polar/schemas'
import { applyCheckout } from './apply-checkout.server'
import { applyOrder } from './apply-payments.server'
import { applySubscription } from './apply-subscription.server'

const isKnown = async ({ id, checkout_id }: PolarSubscription) =>
  (await db().subscription.count({ where: { id } })) > 0 ||
  (await db().checkout.count({ where: { id: checkout_id ?? '' } })) > 0

/** A late event may be of one that has since ended and been forgotten, so ask Polar before adopting. */
async function applySubscriptionEvent(remote: PolarSubscription) {
  if (!settings().POLAR_ACCESS_TOKEN || (await isKnown(remote))) return applySubscription(remote)
  const current = await getSubscription(remote.id).catch((error: unknown) =>
    log().warn({ error }, 'An unknown subscription is left to reconciliation'),
  )
  if (current) await applySubscription(current)
}

export async function applyEvent({ resource, data }: PolarEvent) {
  if (resource === 'checkout') return applyCheckout(data)
  if (resource === 'subscription') return applySubscriptionEvent(data)
  const { subscription, customer } = data
  if (subscription) await applySubscriptionEvent({ ...subscription, customer })
  await applyOrder(data)
}
