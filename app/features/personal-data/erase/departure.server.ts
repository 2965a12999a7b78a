// What becomes of an account's organization when the account is erased.
import { loadBillingState } from '~/features/billing/billing-state'
import { detachCheckouts } from '~/features/billing/checkout/close-checkouts.server'
import { setOrderStatus } from '~/features/billing/orders/order-status.server'
import { refreshBilling } from '~/features/billing/sync/refresh.server'
import { revokeMemberLinks } from '~/features/organizations/organization.server'
import type { Transaction } from '~/platform/db/client.server'
import { sitesClosedWith } from '../subject.server'

export type Blocker =
  'running' | 'invoiced' | 'retrying' | 'pending' | 'invoice-requested' | 'unchecked'

async function blockerOf(tx: Transaction, organizationId: string): Promise<Blocker | null> {
  const { running, pendingCheckout, invoiceRequest } = await loadBillingState(tx, organizationId)
  if (pendingCheckout || running.some(({ status }) => status === 'incomplete')) return 'pending'
  // Canceling does not stop Polar from trying a failed payment again. Only revoking does.
  if (running.some(({ status }) => status === 'past_due')) return 'retrying'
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

/** A subscription that Polar still runs stays, with no link to anyone, until Polar ends it. */
export async function closeOrganization(tx: Transaction, organizationId: string, userId: string) {
  const { running } = await loadBillingState(tx, organizationId)
  for (const { leadId } of running) if (leadId) await setOrderStatus(tx, leadId, 'canceled')
  const atPolar = running.filter(({ provider }) => provider === 'polar').map(({ id }) => id)
  await detachCheckouts(tx, organizationId)
  await tx.checkout.deleteMany({ where: { organizationId } })
  await tx.subscription.deleteMany({ where: { organizationId, id: { notIn: atPolar } } })
  await tx.subscription.updateMany({ where: { organizationId }, data: { leadId: null } })
  // A site that is left to nobody is purged.
  await tx.site.updateMany({
    where: sitesClosedWith(organizationId, userId),
    data: { leadId: null },
  })
  await tx.site.updateMany({ where: { organizationId }, data: { careSince: null } })
  const mail = await tx.mail.deleteMany({ where: { organizationId } })
  await tx.user.updateMany({
    where: { organizationId },
    data: { organizationId: null, role: null },
  })
  await tx.organization.delete({ where: { id: organizationId } })
  return mail.count
}

/** Leaves the organization to the other members, one of whom must be an owner. */
export async function handOver(tx: Transaction, { userId, organization, heir }: Departure) {
  const user = await tx.user.findUniqueOrThrow({ where: { id: userId } })
  await revokeMemberLinks(tx, user, organization.id)
  // Such a request may outlive them, and its receipt in their browser gives new codes for it.
  await tx.site.updateMany({
    where: { organizationId: organization.id, lead: { userId, kind: { in: ['audit', 'trial'] } } },
    data: { leadId: null },
  })
  await tx.user.update({ where: { id: userId }, data: { organizationId: null, role: null } })
  if (heir) await tx.user.update({ where: { id: heir.id }, data: { role: 'owner' } })
}
