import type { SignedInUser } from '~/features/accounts/session.server'
import { loadBillingState } from '~/features/billing/billing-state'
import { stillPayable } from '~/features/billing/checkout/close-checkouts.server'
import { db } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { errorNotice } from '~/platform/http/notice'
import { readableEmail } from '~/platform/readable-host.server'
import { formatDate } from '~/platform/time'
import { planDeparture, type Blocker, type Departure } from '../erase/departure.server'
import { erasePersonalData } from '../erase/erase.server'
import { accountSubject } from '../subject.server'

const reasons: Record<Blocker, string> = {
  running:
    'You have a running subscription. Cancel it from your account page first, or contact us to do so, so that you are not charged again.',
  invoiced: 'You have a running subscription, paid by invoice. Contact us to end it first.',
  retrying:
    'You have a running subscription whose payment failed, and Polar may try that payment again even if you cancel. Contact us to end it first, so that you are not charged.',
  pending:
    'A payment is pending. Wait until it has succeeded or failed, so that you are not charged for a subscription that you cannot reach.',
  'invoice-requested':
    'You have asked for an invoice. Withdraw that request from your account page first.',
  unchecked:
    'We could not ask Polar whether you are still being charged. Please try again in a few minutes.',
}

/** Why the account cannot be deleted yet, or null. */
function reasonAgainst(user: SignedInUser, departure: Departure | null) {
  if (user.isStaff)
    return 'This is a staff account. Ask the operator to take it off the staff first.'
  if (departure?.heir) {
    return 'You are your organization’s only owner. Hand it over to a colleague from your team page, or remove its other members, first.'
  }
  return departure?.blocker ? reasons[departure.blocker] : null
}

export async function describeDeletion(user: SignedInUser) {
  const departure = await planDeparture(db(), user.id)
  const { running } = await loadBillingState(
    db(),
    departure?.isLastMember ? departure.organization.id : null,
  )
  const paidUntil = running[0]?.currentPeriodEnd
  return {
    email: readableEmail(user.email),
    requests: await db().lead.count({ where: (await accountSubject(user.id)).own }),
    organization: departure && {
      name: departure.organization.name,
      isClosing: departure.isLastMember,
    },
    paidUntil: paidUntil ? formatDate(paidUntil) : null,
    openCheckout: departure?.isLastMember
      ? await stillPayable(db(), { organizationId: departure.organization.id })
      : null,
    blocker: reasonAgainst(user, departure),
  }
}

export type Deletion = Awaited<ReturnType<typeof describeDeletion>>

const refuse = (text: string) =>
  new FormError({ status: 409, notice: errorNotice('Account not deleted', text) })

export async function deleteAccount(user: SignedInUser) {
  const departure = await planDeparture(db(), user.id)
  // Billing is judged by the erasure itself, once Polar has been asked.
  const reason = reasonAgainst(user, departure && { ...departure, blocker: null })
  if (reason) throw refuse(reason)
  await erasePersonalData(await accountSubject(user.id), (blocker) => refuse(reasons[blocker]))
}
