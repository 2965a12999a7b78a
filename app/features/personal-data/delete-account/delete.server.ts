import { leadsOwnedBy } from '~/features/accounts/owned-leads.server'
import type { SignedInUser } from '~/features/accounts/session.server'
import { whereRunning } from '~/features/billing/subscription-status'
import { db } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { erasePersonalData } from '../erase.server'

/** Why the account cannot be deleted yet, or null. */
export async function deletionBlocker(user: SignedInUser) {
  if (user.isStaff)
    return 'This is a staff account. Ask the operator to take it off the staff first.'
  const running = await db().subscription.findMany({
    where: { OR: [{ userId: user.id }, { lead: leadsOwnedBy(user) }], ...whereRunning },
    select: { cancelAtPeriodEnd: true },
  })
  if (running.length === 0) return null
  return running.every((one) => one.cancelAtPeriodEnd)
    ? 'Your subscription is canceled but still running. You can delete the account once it has ended.'
    : 'You have a running subscription. Cancel it from your account page first, so that you are not charged again.'
}

export async function deleteAccount(user: SignedInUser) {
  const text = await deletionBlocker(user)
  if (text)
    throw new FormError({
      status: 409,
      notice: { tone: 'error', title: 'Account not deleted', text },
    })
  await erasePersonalData({ userId: user.id })
}
