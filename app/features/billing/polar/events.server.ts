import * as z from 'zod'
import { log } from '~/platform/logging/log.server'
import { settings } from '~/platform/settings/settings.server'
import { checkoutSchema, orderSchema, subscriptionSchema } from './schemas'
import { loadSdk } from './sdk.server'

const polarEvent = z.discriminatedUnion('resource', [
  z.object({ resource: z.literal('checkout'), data: checkoutSchema }),
  z.object({ resource: z.literal('subscription'), data: subscriptionSchema }),
  z.object({ resource: z.literal('order'), data: orderSchema }),
])

export type PolarEvent = z.output<typeof polarEvent>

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
