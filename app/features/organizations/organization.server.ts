import type { Transaction } from '~/platform/db/client.server'
import type { Prisma, User } from '~/platform/db/generated/client'
import { readableUrl } from '~/platform/readable-host.server'

type Hints = { id?: string; company?: string | null }

const domainOf = (email: string) => email.slice(email.indexOf('@') + 1)

/** From what they typed about themselves, not about someone else. An owner can change it. */
async function nameFor(
  tx: Transaction,
  { id, email }: Pick<User, 'id' | 'email'>,
  company?: string | null,
) {
  const leads = await tx.lead.findMany({
    where: { userId: id, email, flagged: false },
    orderBy: { createdAt: 'desc' },
    take: 10,
  })
  const website = leads.find((lead) => lead.website)?.website
  const fallback = website ? new URL(website).host : domainOf(email)
  return leads.find((lead) => lead.company)?.company ?? company ?? readableUrl(fallback)
}

/** The name that a user's organization has or would get. One that is only their domain gives way. */
export async function organizationName(
  tx: Transaction,
  user: Pick<User, 'id' | 'email' | 'organizationId'>,
  company?: string | null,
) {
  const organization = await tx.organization.findUnique({
    where: { id: user.organizationId ?? '' },
  })
  if (!organization) return nameFor(tx, user, company)
  const isOnlyDomain = readableUrl(organization.name) === readableUrl(domainOf(user.email))
  return company && isOnlyDomain ? company : organization.name
}

/** The id of the user's organization. If they have none, they become the owner of a new one. */
export async function ensureOrganization(tx: Transaction, userId: string, hints: Hints = {}) {
  const user = await tx.user.findUniqueOrThrow({ where: { id: userId } })
  const name = await organizationName(tx, user, hints.company)
  if (user.organizationId) {
    await tx.organization.updateMany({
      where: { id: user.organizationId, NOT: { name } },
      data: { name },
    })
    return user.organizationId
  }
  const { id } = await tx.organization.create({ data: { id: hints.id, name } })
  await tx.user.update({ where: { id: userId }, data: { organizationId: id, role: 'owner' } })
  return id
}

export const ownersOf = (tx: Transaction, organizationId: string) =>
  tx.user.findMany({
    where: { organizationId, role: 'owner' },
    select: { id: true, email: true },
    orderBy: { createdAt: 'asc' },
  })

/** The organization that has bought a lead's order, if any. */
export async function payerOf(tx: Transaction, leadId: string) {
  const subscription = await tx.subscription.findFirst({
    where: { leadId },
    select: { organizationId: true },
    orderBy: { createdAt: 'desc' },
  })
  return subscription?.organizationId ?? null
}

// The link that stops advice by email is the contact's own, and opens nothing.
const givingAccess = { purpose: { not: 'opt-out' } }

const leadIdsIn = (rows: { leadId: string | null }[]) => ({
  in: rows.flatMap(({ leadId }) => leadId ?? []),
})

/** Ends the plugin links and pairing codes of an organization's orders. */
export async function revokeOrderLinks(tx: Transaction, organizationId: string) {
  const leadId = leadIdsIn(await tx.subscription.findMany({ where: { organizationId } }))
  await tx.token.deleteMany({ where: { ...givingAccess, leadId } })
}

const leadsOfOrAbout = ({ id }: User) => ({ OR: [{ userId: id }, { personId: id }] })

/** Ends every link and pairing code that reaches the organization, and that this member may hold. */
export async function revokeMemberLinks(tx: Transaction, user: User, organizationId: string) {
  const namingNobody = { ...givingAccess, userId: null }
  const orders = await tx.subscription.findMany({ where: { organizationId } })
  const held: Prisma.TokenWhereInput[] = [
    { userId: user.id, OR: [{ site: { organizationId } }, { leadId: { not: null } }] },
    { ...namingNobody, lead: { ...leadsOfOrAbout(user), user: { organizationId } } },
    // A stored link of an order may name nobody, and then every owner had it.
    { ...namingNobody, leadId: leadIdsIn(orders) },
  ]
  for (const where of held) await tx.token.deleteMany({ where })
}

/**
 * Takes a user out of their organization. Its sites stay connected, and are cut off from the leads
 * that the user sent or was mailed about.
 */
export async function leaveOrganization(tx: Transaction, user: User, organizationId: string) {
  await revokeMemberLinks(tx, user, organizationId)
  const where = { organizationId, lead: leadsOfOrAbout(user) }
  // Colleagues' codes for those leads end too, or they would make a second entry for such a site.
  const leadId = leadIdsIn(await tx.site.findMany({ where }))
  await tx.token.deleteMany({ where: { ...givingAccess, leadId } })
  await tx.site.updateMany({ where, data: { leadId: null } })
  await tx.invitation.deleteMany({ where: { invitedById: user.id } })
  await tx.user.update({ where: { id: user.id }, data: { organizationId: null, role: null } })
}
