import { recordsManagedBy, type Actor } from '~/features/organizations/access.server'
import { ownersOf } from '~/features/organizations/organization.server'
import { db } from '~/platform/db/client.server'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { log } from '~/platform/logging/log.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { MINUTE } from '~/platform/time'
import { notices } from '../notices'
import { createPortalSession, listSubscriptions } from '../polar/api.server'
import { newDeadline } from '../polar/sdk.server'
import { isRunning } from '../subscription-status'
import { applySubscription } from '../sync/apply-subscription.server'

const userRateLimit = createRateLimit({
  limit: 10,
  window: MINUTE,
  reason: 'Too many portal visits.',
})

/** A portal shows all of a Polar customer's subscriptions. Polar is asked, as we may have missed one. */
async function hasOthers(customerId: string, organizationId: string, deadline: number) {
  for await (const remote of listSubscriptions({ customer_id: customerId }, deadline)) {
    await applySubscription(remote, deadline)
    // Their own, which is being reversed.
    if (await db().checkout.count({ where: { organizationId, subscriptionId: remote.id } }))
      continue
    const stored = await db().subscription.findUnique({ where: { id: remote.id } })
    // One that has ended and is not stored was a deleted organization's, often the same person's.
    if (stored ? stored.organizationId !== organizationId : isRunning(remote)) return true
  }
  return false
}

export async function openPortal(user: Actor, id: string) {
  const subscription = await db().subscription.findFirst({
    where: { id, ...recordsManagedBy(user) },
  })
  const { customerId, organizationId } = subscription ?? {}
  if (!customerId || !organizationId) throw new Response('Not found', { status: 404 })
  try {
    userRateLimit.take(user.id)
    const deadline = newDeadline()
    if (await hasOthers(customerId, organizationId, deadline)) {
      return await redirectWithNotice('/account', notices.portalShared)
    }
    const { customer, customer_portal_url } = await createPortalSession(customerId, deadline)
    // Polar matches customers by the email typed on its page, which may be someone else's.
    const owners = await ownersOf(db(), organizationId)
    const isTheirs =
      customer.external_id === organizationId ||
      owners.some(({ email }) => email === customer.email?.toLowerCase())
    return isTheirs
      ? seeOther(customer_portal_url)
      : await redirectWithNotice('/account', notices.portalElsewhere)
  } catch (error) {
    log().error({ error }, 'The billing portal could not be opened')
    return redirectWithNotice('/account', notices.portalDown)
  }
}
