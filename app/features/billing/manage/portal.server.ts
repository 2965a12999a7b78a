import { db } from '~/platform/db/client.server'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { log } from '~/platform/logging/log.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { MINUTE } from '~/platform/time'
import { notices } from '../notices'
import { createPortalSession, type Buyer } from '../polar/api.server'

const userRateLimit = createRateLimit({
  limit: 10,
  window: MINUTE,
  reason: 'Too many portal visits.',
})

export async function openPortal(user: Buyer, subscriptionId: string) {
  const subscription = await db().subscription.findFirst({
    where: { id: subscriptionId, userId: user.id },
  })
  if (!subscription) throw new Response('Not found', { status: 404 })
  try {
    userRateLimit.take(user.id)
    const { customer, customer_portal_url } = await createPortalSession(subscription.customerId)
    // Polar matches customers by the email typed on its page, which may be someone else's.
    const isTheirs =
      customer.external_id === user.id || customer.email?.toLowerCase() === user.email
    return isTheirs
      ? seeOther(customer_portal_url)
      : redirectWithNotice('/account', notices.portalElsewhere)
  } catch (error) {
    log().error({ error }, 'The billing portal could not be opened')
    return redirectWithNotice('/account', notices.portalDown)
  }
}
