import { ensureOrganization } from '~/features/organizations/organization.server'
import type { Transaction } from '~/platform/db/client.server'
import type { PolarSubscription } from '../polar/schemas'
import { isRunning } from '../subscription-status'

/** The first release's metadata names only the lead, and its external id is the buyer's own. */
async function idsIn(tx: Transaction, { metadata, customer, customer_id }: PolarSubscription) {
  if (metadata.organization_id) return { id: metadata.organization_id, userId: metadata.user_id }
  const id = metadata.lead_id && customer?.external_id
  // Polar also files a buyer under the customer who once had their email, with that one's id.
  const mayBeShared = await tx.subscription.count({ where: { customerId: customer_id } })
  return id && !mayBeShared ? { id, userId: id } : null
}

/** The organization of a subscription whose checkout we no longer hold, as after a restore. */
export async function organizationFor(tx: Transaction, remote: PolarSubscription) {
  const ids = await idsIn(tx, remote)
  if (!ids) return null
  const { id, userId = '' } = ids
  if (await tx.organization.count({ where: { id } })) return id
  // An ended one may be of an organization that was deleted on purpose.
  if (!isRunning(remote)) return null

  const buyer = await tx.user.findUnique({ where: { id: userId } })
  if (!buyer) return null
  const { organizationId } = buyer
  // With colleagues, they are now in an organization other than the one that they bought for.
  if (organizationId && (await tx.user.count({ where: { organizationId } })) > 1) return null
  return ensureOrganization(tx, buyer.id, { id })
}
