import { requireUser } from '~/features/accounts/session.server'
import { db } from '~/platform/db/client.server'
import type { LeadKind } from '~/platform/db/generated/client'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { requestLog, searchParam } from '~/platform/http/request-context.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { MINUTE } from '~/platform/time'
import { notices } from '../notices'
import { listSubscriptions } from '../polar/api.server'
import { newDeadline } from '../polar/sdk.server'
import { whereRunning } from '../subscription-status'
import { applySubscription, isUnsettled } from '../sync/apply.server'
import { refreshCheckout } from '../sync/refresh-checkout.server'

// One person reloading must not use up the site's rate limit at Polar.
const userRateLimit = createRateLimit({ limit: 20, window: MINUTE, reason: 'Too many look-ups.' })

type StoredCheckout = { id: string; status: string; leadId: string; userId: string }

const findRunningSubscription = ({ leadId, userId }: StoredCheckout) =>
  db().subscription.findFirst({ where: { leadId, userId, ...whereRunning } })

/** The buyer may return before Polar's webhooks arrive, so fetch the state from its API. */
async function syncFromPolar(checkout: StoredCheckout) {
  userRateLimit.take(checkout.userId)
  const deadline = newDeadline()
  const status = await refreshCheckout(checkout, deadline)
  if (status !== 'succeeded' || (await findRunningSubscription(checkout))) return
  for await (const remote of listSubscriptions({ leadId: checkout.leadId, deadline })) {
    await applySubscription(remote)
  }
}

/** The outcome of the user's checkout named in the URL. The URL is not proof of payment. */
export async function checkoutResult(
  request: Request,
  kind: LeadKind,
  resultPath: (checkoutId: string) => string,
) {
  const id = searchParam(request, 'checkout_id') ?? ''
  // Polar may add a token that opens its portal. It must not stay in the address bar.
  if (searchParam(request, 'customer_session_token') !== null)
    throw seeOther(resultPath(encodeURIComponent(id)))

  const user = await requireUser(request)
  const find = async () => {
    const found = await db().checkout.findFirst({ where: { id, userId: user.id, lead: { kind } } })
    if (!found) throw await redirectWithNotice('/account', notices.unknownCheckout)
    return found
  }
  const isSynced = await syncFromPolar(await find()).then(
    () => true,
    (error: unknown) => {
      requestLog(request).warn({ error }, 'A checkout could not be looked up')
      return false
    },
  )

  const checkout = await find()
  const { leadId, status } = checkout
  if (status === 'succeeded') {
    const subscription = await findRunningSubscription(checkout)
    // An old link must not say that a subscription has started when it has since ended.
    if (!subscription && (await db().subscription.count({ where: { leadId } })) > 0) {
      throw seeOther('/account')
    }
    return { outcome: 'succeeded', leadId, subscription } as const
  }
  const isPending = status === 'confirmed' || (!isSynced && isUnsettled(checkout))
  return isPending
    ? ({ outcome: 'pending', checkAgainAt: resultPath(id) } as const)
    : ({ outcome: 'unpaid', leadId } as const)
}
