import { ENTERPRISE_TRIAL_DAYS } from '~/content/catalog'
import { currentUser } from '~/features/accounts/session.server'
import { offerPlugin } from '~/features/audit/plugin/offer.server'
import { checkoutResult } from '~/features/billing/checkout/checkout-result.server'
import { orderFingerprint } from '~/features/billing/checkout/purchase-form'
import { notices } from '~/features/billing/notices'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { DAY, formatDate, fromNow } from '~/platform/time'
import { addOnCents, findProspect, orderCookie, requireOrder } from './order.server'
import { BILLING_PATH, successPath } from './stages'

async function loadBilling(request: Request) {
  const user = await currentUser(request)
  const { prospect, lines, purchase } = await requireOrder(request, user)
  return {
    stage: 'billing',
    prospect,
    lines,
    shown: orderFingerprint(purchase),
    firstCharge: formatDate(fromNow(ENTERPRISE_TRIAL_DAYS * DAY)),
    isSignedIn: Boolean(user),
  } as const
}

async function loadResult(request: Request) {
  if (!searchParam(request, 'checkout_id')) throw seeOther(BILLING_PATH)
  const result = await checkoutResult(request, 'enterprise', successPath)
  if (result.outcome === 'pending') {
    return { stage: 'pending', checkAgainAt: result.checkAgainAt } as const
  }
  if (result.outcome === 'unpaid') {
    const cookie = await orderCookie.write(result.leadId)
    throw await redirectWithNotice(BILLING_PATH, notices.notPaid, cookie)
  }
  const { status, trialEnd, cancelAtPeriodEnd } = result.subscription ?? {}
  const isChargeAhead = status === 'trialing' && !cancelAtPeriodEnd
  return {
    stage: 'success',
    firstCharge: isChargeAhead && trialEnd ? formatDate(trialEnd) : null,
    plugin: await offerPlugin(result.leadId),
  } as const
}

export async function loadStage(request: Request) {
  const stage = searchParam(request, 'stage')
  if (stage === 'billing') return loadBilling(request)
  if (stage === 'success') return loadResult(request)
  if (stage !== 'contact') return { stage: 'landing', addOnCents: addOnCents() } as const
  const earlier = await findProspect(request, await currentUser(request))
  return { stage: 'contact', addOnCents: addOnCents(), earlier } as const
}
