import type { SignedInUser } from '~/features/accounts/session.server'
import { mayManage, membersOf, recordsManagedBy } from '~/features/organizations/access.server'
import { organizationName } from '~/features/organizations/organization.server'
import { db } from '~/platform/db/client.server'
import { readableEmail } from '~/platform/readable-host.server'
import { formatDate } from '~/platform/time'

/** Someone with no organization sees the one that they would get. Looking makes none. */
export async function loadTeam(user: SignedInUser) {
  const members = user.organizationId
    ? await db().user.findMany({
        where: membersOf(user),
        orderBy: [{ role: 'desc' }, { email: 'asc' }],
      })
    : [user]
  const invitations = await db().invitation.findMany({
    where: recordsManagedBy(user),
    orderBy: { email: 'asc' },
  })
  return {
    name: await organizationName(db(), user),
    mayManage: mayManage(user),
    members: members.map(({ id, email, role }) => ({
      id,
      email: readableEmail(email),
      isOwner: role !== 'member',
      isYou: id === user.id,
    })),
    invitations: invitations.map(({ id, email, expiresAt }) => ({
      id,
      email: readableEmail(email),
      isExpired: expiresAt <= new Date(),
      expires: formatDate(expiresAt),
    })),
  }
}

export type Team = Awaited<ReturnType<typeof loadTeam>>
