import { requireUser } from '~/features/accounts/session.server'
import { leadsOf, recordsManagedBy } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import { openerIn, withOpener } from '~/platform/http/dialogs'
import { infoNotice } from '~/platform/http/notice'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import {
  awaitsSubscription,
  isHealthy,
  subscriptionState,
  loadBillingState,
} from '../billing-state'
import { notices } from '../notices'
import { findOrder } from '../orders/find-orders.server'
import { resultPath } from '../paths'
import { newDeadline } from '../polar/sdk.server'
import { isEnterprise, type Product } from '../products'
import { describeReversal } from '../reversal/reasons'
import { isUnsettled } from '../subscription-status'
import { lookUpCheckouts } from '../sync/refresh.server'

/**
 * The outcome of the checkout named in the URL, on the result page for products like this one. It
 * redirects unless the payment is pending or has succeeded. The URL is not proof of payment.
 */
export async function checkoutResult(request: Request, pageFor: Product) {
  const id = searchParam(request, 'checkout_id') ?? ''
  // Polar may add a token that opens its portal. It must not stay in the address bar.
  if (searchParam(request, 'customer_session_token') !== null) {
    throw seeOther(withOpener(resultPath(pageFor, encodeURIComponent(id)), openerIn(request.url)))
  }

  const user = await requireUser(request)
  async function find() {
    const found = await db().checkout.findFirst({ where: { id, ...recordsManagedBy(user) } })
    if (!found) throw await redirectWithNotice('/account', notices.unknownCheckout)
    return found
  }
  await find()
  // The buyer may return before Polar's webhooks arrive.
  const isSynced = await lookUpCheckouts(user, newDeadline())
  const checkout = await find()
  const text = describeReversal(checkout)
  if (text) {
    throw await redirectWithNotice('/account', infoNotice('Subscription not started', text))
  }
  const { leadId, status, product } = checkout
  if (isEnterprise(product) !== isEnterprise(pageFor)) throw seeOther(resultPath(product, id))

  const subscription = await db().subscription.findFirst({
    where: { checkoutId: id, ...recordsManagedBy(user) },
  })
  const state = subscription && subscriptionState(subscription)
  const { running, hasHadTrial } = await loadBillingState(db(), checkout.organizationId)
  const mayBeReversed =
    checkout.closedAt || running.length > 0 || (checkout.hasTrial && hasHadTrial)
  const isUndecided =
    status === 'confirmed' ||
    (!isSynced && isUnsettled(checkout)) ||
    (mayBeReversed && awaitsSubscription(checkout, []))
  if (state ? state === 'pending' : isUndecided) {
    return { outcome: 'pending', checkAgainAt: resultPath(product, id) } as const
  }
  if (state || status === 'succeeded') {
    // An old link must not say that a subscription has started when it has failed or is ending.
    if (state ? !isHealthy(state) : !awaitsSubscription(checkout, [])) throw seeOther('/account')
    return { outcome: 'succeeded', leadId, subscription } as const
  }
  const own = await findOrder({ id: leadId ?? '', ...leadsOf(user) })
  throw await redirectWithNotice(own?.order.path ?? '/account', notices.notPaid)
}
