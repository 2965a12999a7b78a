import * as z from 'zod'
import { db } from '~/platform/db/client.server'
import { log } from '~/platform/logging/log.server'
import { settings } from '~/platform/settings/settings.server'
import { getSubscription } from '../polar/api.server'
import {
  checkoutSchema,
  orderSchema,
  subscriptionSchema,
  type PolarSubscription,
} from '../polar/schemas'
import { loadSdk } from '../polar/sdk.server'
import { applyCheckout } from './apply-checkout.server'
import { applyOrder } from './apply-payments.server'
import { applySubscription } from './apply-subscription.server'

const polarEvent = z.discriminatedUnion('resource', [
  z.object({ resource: z.literal('checkout'), data: checkoutSchema }),
  z.object({ resource: z.literal('subscription'), data: subscriptionSchema }),
  z.object({ resource: z.literal('order'), data: orderSchema }),
])

type PolarEvent = z.output<typeof polarEvent>

/** `ignored` is a webhook with a valid signature but nothing that we can use. */
export async function readEvent(
  body: Buffer,
  headers: Headers,
): Promise<PolarEvent | 'forged' | 'ignored'> {
  const secret = settings().POLAR_WEBHOOK_SECRET
  if (!secret || !headers.has('webhook-signature')) return 'forged'
  const { webhooks } = await loadSdk()
  try {
    const { type, data } = await webhooks.validateEvent(body, Object.fromEntries(headers), secret)
    const event = polarEvent.safeParse({ resource: type.split('.')[0], data })
    if (event.success) return event.data
    const isUnreadable = event.error.issues.some(({ path }) => path[0] === 'data')
    if (isUnreadable) log().warn({ type }, 'A Polar event could not be read')
    return 'ignored'
  } catch (error) {
    if (error instanceof webhooks.PolarWebhookVerificationError) return 'forged'
    if (error instanceof webhooks.PolarWebhookError) return 'ignored'
    throw error
  }
}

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
