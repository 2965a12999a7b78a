// What becomes of an account's organization when the account is erased.
import { setOrderStatus } from '~/features/billing/orders/order-status.server'
import { loadBillingState } from '~/features/billing/state.server'
import { refreshBilling } from '~/features/billing/sync/refresh.server'
import { ownerMail } from '~/features/team/mail.server'
import type { Transaction } from '~/platform/db/client.server'
import { queueMail } from '~/platform/mail/outbox.server'

export type Blocker = 'running' | 'invoiced' | 'pending' | 'invoice-requested' | 'unchecked'

async function blockerOf(tx: Transaction, organizationId: string): Promise<Blocker | null> {
  const { running, pendingCheckout, invoiceRequest } = await loadBillingState(tx, organizationId)
  if (pendingCheckout || running.some(({ status }) => status === 'incomplete')) return 'pending'
  const charging = running.find(({ cancelAtPeriodEnd }) => !cancelAtPeriodEnd)
  if (charging) return charging.provider === 'invoice' ? 'invoiced' : 'running'
  return invoiceRequest && 'invoice-requested'
}

/** Null for an account with no organization. */
export async function planDeparture(tx: Transaction, userId: string | undefined) {
  const user = await tx.user.findUnique({
    where: { id: userId ?? '' },
    include: { organization: true },
  })
  if (!user?.organization) return null
  const { organization } = user
  // Owners first, then the account that has been here longest.
  const colleague = await tx.user.findFirst({
    where: { organizationId: organization.id, id: { not: user.id } },
    orderBy: [{ role: 'desc' }, { createdAt: 'asc' }],
    select: { id: true, email: true, role: true },
  })
  return {
    userId: user.id,
    organization,
    isLastMember: !colleague,
    /** Who would become the owner, if this account is the only one. */
    heir: colleague?.role === 'member' ? colleague : null,
    blocker: colleague ? null : await blockerOf(tx, organization.id),
  }
}

export type Departure = NonNullable<Awaited<ReturnType<typeof planDeparture>>>

/** Pay may have been pressed, or a cancellation undone, without our hearing of it. */
export const confirmNoPayment = async ({ organization, isLastMember }: Departure) =>
  !isLastMember || (await refreshBilling(organization.id))

/** A canceled subscription stays, with no link to anyone, until Polar ends it. */
async function dissolve(
  tx: Transaction,
  { userId, organization: { id: organizationId } }: Departure,
) {
  const { running } = await loadBillingState(tx, organizationId)
  for (const { leadId } of running) if (leadId) await setOrderStatus(tx, leadId, 'canceled')
  await tx.subscription.deleteMany({
    where: { organizationId, id: { notIn: running.map(({ id }) => id) } },
  })
  await tx.subscription.updateMany({ where: { organizationId }, data: { leadId: null } })
  // A former member's lead must not inherit a site. One that is left to nobody is purged.
  await tx.site.updateMany({
    where: { organizationId, lead: { userId: { not: userId } } },
    data: { leadId: null },
  })
  await tx.site.updateMany({ where: { organizationId }, data: { careSince: null } })
  await tx.organization.delete({ where: { id: organizationId } })
}

export async function depart(tx: Transaction, departure: Departure) {
  const { userId, heir, isLastMember } = departure
  await tx.user.update({ where: { id: userId }, data: { organizationId: null, role: null } })
  if (heir) {
    await tx.user.update({ where: { id: heir.id }, data: { role: 'owner' } })
    await queueMail(tx, ownerMail(departure.organization.name), { to: heir.email })
  }
  if (isLastMember) await dissolve(tx, departure)
}
