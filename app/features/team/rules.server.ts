import { loadBillingState } from '~/features/billing/billing-state.server'
import { mayManage, type Actor } from '~/features/organizations/access.server'
import type { Transaction } from '~/platform/db/client.server'

/** The user as they are now, under the write lock: their role may have changed since the page. */
export async function requireManager(tx: Transaction, id: string) {
  const user = await tx.user.findUniqueOrThrow({ where: { id } })
  if (!mayManage(user)) throw new Response('Only an owner can change the team.', { status: 403 })
  return user
}

/**
 * An organization with nobody else in it and nothing running does not count. Its one member could
 * not leave it, so joining another closes it and brings its sites along.
 */
export async function isInOrganization(tx: Transaction, { id, organizationId }: Actor) {
  if (!organizationId) return false
  const { name } = await loadBillingState(tx, organizationId)
  const others = await tx.user.count({ where: { organizationId, id: { not: id } } })
  const invited = await tx.invitation.count({
    where: { organizationId, expiresAt: { gt: new Date() } },
  })
  return others + invited > 0 || (name !== 'none' && name !== 'ended')
}
