import { leaveOrganization } from '~/features/organizations/organization.server'
import { isInOrganization } from '~/features/team/join.server'
import { db, type Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { writeEach } from './protective-changes.server'
import { copyAccount } from './reapply-accounts.server'
import type { Restore } from './reapply.server'
import { byId, type ReplacedData } from './replaced-data.server'

export async function reapplyRemovals({ hasChanged, laterUsers, report }: Restore) {
  const members = await db().user.findMany({ where: { organizationId: { not: null } } })
  await writeEach(members, async (tx, user) => {
    const { id, email, role } = user
    const organizationId = user.organizationId ?? ''
    const later = laterUsers.get(id)
    const laterRole = later?.organizationId === organizationId ? later.role : null
    if (hasChanged('removal', id, organizationId) && !laterRole) {
      await leaveOrganization(tx, user, organizationId)
      report.applied.push(`${email} is out of their team`)
    } else if (role === 'owner' && hasChanged('demotion', id, organizationId)) {
      if (laterRole === 'owner') return
      await tx.user.update({ where: { id }, data: { role: 'member' } })
      report.applied.push(`${email} is no longer an owner`)
    }
  })
}

/** Those who own the organization in the replaced data, and can do so here. */
async function successorsIn(tx: Transaction, restore: Restore, organizationId: string) {
  const successors: User[] = []
  for (const later of restore.laterUsers.values()) {
    if (later.organizationId !== organizationId || later.role !== 'owner') continue
    const user = await tx.user.findUnique({ where: { id: later.id } })
    const isFree = user
      ? user.organizationId === organizationId || !(await isInOrganization(tx, user))
      : await copyAccount(tx, restore, later)
    if (isFree) successors.push(later)
  }
  return successors
}

/** Gives each organization that has lost all of the backup's owners those who took over from them. */
export async function replaceOwners(restore: Restore, backedUp: User[]) {
  const earlier = byId(backedUp.filter(({ role }) => role === 'owner'))
  const owners = await db().user.findMany({ where: { role: 'owner' } })
  const owned = new Set(owners.filter(({ id }) => earlier.has(id)).map((one) => one.organizationId))
  const orphaned = (await db().organization.findMany()).filter(({ id }) => !owned.has(id))
  await writeEach(orphaned, async (tx, { id: organizationId }) => {
    const where = { organizationId }
    const successors = await successorsIn(tx, restore, organizationId)
    // Failing those, the member of longest standing, as after an erasure.
    const orderBy = [{ role: 'desc' as const }, { createdAt: 'asc' as const }]
    const heirs = successors[0] ? successors : await tx.user.findMany({ where, orderBy, take: 1 })
    await tx.user.updateMany({ where, data: { role: 'member' } })
    for (const { id, email } of heirs) {
      await tx.user.update({ where: { id }, data: { organizationId, role: 'owner' } })
      restore.report.applied.push(`${email} took over as an owner`)
    }
  })
  for (const { id } of await db().organization.findMany({ where: { members: { none: {} } } })) {
    restore.report.warnings.push(`/admin/customers/${id} has no member left.`)
  }
}

/** An invitation works once, so it stays only if the replaced data shows that it is still open. */
export async function endInvitations(replaced: ReplacedData | null) {
  const select = { tokenHash: true }
  const later = (await replaced?.read((data) => data.invitation.findMany({ select }))) ?? []
  const open = new Set(later.map(({ tokenHash }) => tokenHash))
  const ended = (await db().invitation.findMany()).filter(({ tokenHash }) => !open.has(tokenHash))
  return writeEach(ended, async (tx, { id, email, expiresAt }) => {
    await tx.invitation.delete({ where: { id } })
    await tx.mail.updateMany({
      where: { kind: 'invitation', recipient: email, status: { in: ['waiting', 'held'] } },
      data: { status: 'expired', body: null },
    })
    return expiresAt > new Date()
  })
}
