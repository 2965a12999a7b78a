// Polar cannot close a checkout, so one stays payable for a day whatever happens here meanwhile.
// Only a subscription from a checkout that we hold is ever reversed: one that a restore has lost,
// or that was sold in Polar's dashboard, is adopted or listed for staff.
import type { Transaction } from '~/platform/db/client.server'
import type { Checkout, ReversalReason, Subscription } from '~/platform/db/generated/client'
import { MINUTE } from '~/platform/time'
import { loadBillingState } from '../billing-state'
import { tellOfReversal, tellOwner } from '../mail.server'
import type { PolarSubscription } from '../polar/schemas'
import { isRunning } from '../subscription-status'
import { reversalReasons } from './reasons'
import { wakeReversals } from './reverse-sales.server'

/** Pay may be pressed just as an account is deleted, and Polar's clock is not ours. */
const CLOSING_MARGIN = MINUTE

/** It began in the time that a restore lost, so what was true or agreed then is not known. */
const isInDoubt = ({ restoredAt }: Checkout, remote: PolarSubscription) =>
  restoredAt && remote.created_at < restoredAt

async function reasonAgainst(
  tx: Transaction,
  checkout: Checkout,
  remote: PolarSubscription,
  stored: Subscription | null,
): Promise<ReversalReason | null> {
  const { organizationId, closedAt, restoredAt } = checkout
  const willRenew = isRunning(remote) && !remote.cancel_at_period_end
  if (stored) {
    const wasLeftToEnd =
      !stored.organizationId && closedAt && !restoredAt && stored.cancelAtPeriodEnd
    return wasLeftToEnd && willRenew ? 'resumed' : null
  }
  if (!organizationId) {
    const margin = willRenew && !isInDoubt(checkout, remote) ? CLOSING_MARGIN : 0
    return closedAt && +remote.created_at >= +closedAt - margin ? 'no_account' : null
  }
  if (closedAt) return 'withdrawn'

  const { running, hasHadTrial } = await loadBillingState(tx, organizationId)
  const isSecond = running.some(
    ({ createdAt }) => isRunning(remote) || createdAt < remote.created_at,
  )
  if (isSecond) return 'second_subscription'
  return remote.trial_end && hasHadTrial ? 'second_trial' : null
}

/**
 * Returns whether the subscription is to be revoked and refunded. Such a one is not stored, so it
 * gives no care and counts as no sale. Its checkout records the work, which the job then does.
 */
export async function reverseIfUnwanted(
  tx: Transaction,
  checkout: Checkout,
  remote: PolarSubscription,
  stored: Subscription | null,
) {
  if (checkout.reversalReason) {
    // Staff may have just settled it in Polar.
    if (checkout.status === 'reversing') wakeReversals()
    return true
  }
  const reversalReason = await reasonAgainst(tx, checkout, remote, stored)
  if (!reversalReason) return false
  // The other one may have ended in the lost time. Admitting this one tells the firm of the two.
  if (checkout.restoredAt && reversalReason === 'second_subscription') return false
  if (checkout.organizationId && isInDoubt(checkout, remote)) {
    await tellOwner(tx, 'doubted', checkout, [['Why', reversalReasons[reversalReason]]])
    return false
  }
  if (stored) await tx.subscription.delete({ where: { id: stored.id } })
  const reversal = await tx.checkout.update({
    where: { id: checkout.id },
    data: { status: 'reversing', reversalReason, subscriptionId: remote.id },
  })
  await tellOfReversal(tx, reversal, remote.customer?.email)
  wakeReversals()
  return true
}
