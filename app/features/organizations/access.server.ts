// Who may see or change what, by id. A query on a signed-in user's behalf takes its filter from
// here. Only an invitation and a mailed link go by email.
import type { Prisma, User } from '~/platform/db/generated/client'

export type Actor = Pick<User, 'id' | 'organizationId' | 'role'>

// An empty list matches nothing, whereas null would match every row that has no organization.
const belongingTo = (id: string | null) => ({ organizationId: { in: id ? [id] : [] } })

/** A lead is one person's. Their colleagues do not see it. */
export const leadsOf = (actor: Actor) => ({ userId: actor.id })

/** The leads that the browser which sent one may order with, once someone has signed in there. */
export const leadsOpenTo = (actor: Actor | null): Prisma.LeadWhereInput => ({
  OR: [{ userId: null }, { claimedByEmail: true }, ...(actor ? [leadsOf(actor)] : [])],
})

export const membersOf = (actor: Actor) => belongingTo(actor.organizationId)

export const sitesOf = (actor: Actor) => belongingTo(actor.organizationId)

export const reportsOf = (actor: Actor) => ({ site: sitesOf(actor) })

/** Every member may read its summaries. */
export const organizationOf = (actor: Actor) => ({ id: membersOf(actor).organizationId })

/** The organization whose billing and team this user handles, if any. */
export const managedBy = (actor: Actor) => (actor.role === 'owner' ? actor.organizationId : null)

/** A filter for checkouts, subscriptions, invoice requests and invitations. */
export const recordsManagedBy = (actor: Actor) => belongingTo(managedBy(actor))

/** Whether they may buy and invite. Someone with no organization becomes the owner of a new one. */
export const mayManage = (actor: Actor) => actor.role !== 'member'
