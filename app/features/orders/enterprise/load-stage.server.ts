import { currentUser, requireUser } from '~/features/accounts/session.server'
import { loadBillingState } from '~/features/billing/billing-state'
import { checkoutResult } from '~/features/billing/checkout/checkout-result.server'
import { addOnCents } from '~/features/billing/orders/find-orders.server'
import { offerOf } from '~/features/billing/orders/obstacle.server'
import { offerPlugin } from '~/features/care/plugin/offer-plugin.server'
import type { ProspectAnswers } from '~/features/leads/prospect/prospect-form'
import { managedBy } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import { seeOther } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { trackOpener } from '~/platform/http/track-opener.server'
import { readableUrl, withReadableEmail } from '~/platform/readable-host.server'
import { DAY, formatDate, fromNow } from '~/platform/time'
import { findEnterpriseOrder, requireEnterpriseOrder } from './place-order.server'
import { BILLING_PATH } from './stages'

const readable = (prospect: ProspectAnswers) => ({
  ...withReadableEmail(prospect),
  siteUrl: readableUrl(prospect.siteUrl),
})

async function loadContact(request: Request) {
  const user = await currentUser(request)
  const { hasHadTrial } = await loadBillingState(db(), user && managedBy(user))
  const found = await findEnterpriseOrder(request, user)
  // With their present email, if they have changed it since.
  const earlier =
    found &&
    readable({
      ...found.prospect,
      ...(user && found.personId === user.id && { email: user.email }),
    })
  return { stage: 'contact', addOnCents: addOnCents(), earlier, hasHadTrial } as const
}

async function loadBilling(request: Request) {
  const user = await currentUser(request)
  const { order, prospect } = await requireEnterpriseOrder(request, user)
  const offer = await offerOf(order, user)
  const firstCharge = formatDate(fromNow(offer.trialDays * DAY))
  return {
    stage: 'billing',
    prospect: readable(prospect),
    offer,
    firstCharge,
    isSignedIn: Boolean(user),
  } as const
}

async function loadResult(request: Request) {
  if (!searchParam(request, 'checkout_id')) throw seeOther(BILLING_PATH)
  const result = await checkoutResult(request, 'enterprise')
  if (result.outcome === 'pending') {
    return { stage: 'pending', checkAgainAt: result.checkAgainAt } as const
  }
  const { status, trialEnd } = result.subscription ?? {}
  return {
    stage: 'success',
    firstCharge: status === 'trialing' && trialEnd ? formatDate(trialEnd) : null,
    plugin: await offerPlugin(result.leadId, (await requireUser(request)).id),
  } as const
}

export async function loadStage(request: Request) {
  trackOpener(request)
  const stage = searchParam(request, 'stage')
  if (stage === 'contact') return loadContact(request)
  if (stage === 'billing') return loadBilling(request)
  if (stage === 'success') return loadResult(request)
  return { stage: 'landing', addOnCents: addOnCents() } as const
}
