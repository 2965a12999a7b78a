import type { SignedInUser } from '~/features/accounts/session.server'
import { loadBillingState } from '~/features/billing/billing-state'
import { detachCheckouts } from '~/features/billing/checkout/close-checkouts.server'
import { refreshBilling } from '~/features/billing/sync/refresh.server'
import {
  managedBy,
  recordsManagedBy,
  sitesOf,
  type Actor,
} from '~/features/organizations/access.server'
import { revokeOrderLinks } from '~/features/organizations/organization.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import { errorNotice, successNotice } from '~/platform/http/notice'
import { queueMail } from '~/platform/mail/outbox.server'
import { readableEmail } from '~/platform/readable-host.server'
import { sha256 } from '~/platform/security/crypto.server'
import { formatDate } from '~/platform/time'
import { joinedMail } from './mail.server'

const include = { organization: true, invitedBy: { select: { email: true } } }

const live = () => ({ expiresAt: { gt: new Date() } })

export const invitationsTo = (tx: Transaction, { email }: { email: string }) =>
  tx.invitation.findMany({
    where: { email, ...live() },
    include,
    orderBy: { createdAt: 'desc' },
    take: 20,
  })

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

/** The link's invitation, or without a token those to the user's email. The token only shows it. */
export async function loadInvitations(token: string | null, user: SignedInUser | null) {
  const linked =
    token &&
    (await db().invitation.findFirst({ where: { tokenHash: sha256(token), ...live() }, include }))
  const rows = linked ? [linked] : user ? await invitationsTo(db(), user) : []
  return {
    signedInAs: readableEmail(user?.email ?? null),
    isInOrganization: user ? await isInOrganization(db(), user) : false,
    ownSites: user ? await db().site.count({ where: sitesOf(user) }) : 0,
    hasPastBilling: Boolean(
      user && (await db().subscription.count({ where: recordsManagedBy(user) })),
    ),
    invitations: rows.map(({ id, email, organization, invitedBy, expiresAt }) => ({
      id,
      email: readableEmail(email),
      organizationId: organization.id,
      organization: organization.name,
      // Left in punycode, which gives away a stranger's look-alike domain.
      invitedBy: invitedBy.email,
      expires: formatDate(expiresAt),
    })),
  }
}

export type Invitations = Awaited<ReturnType<typeof loadInvitations>>

const refusal = (why: string) => errorNotice('You have not joined', why)

const joined = successNotice('You are in the team', 'Its sites and reports are on this page.')

/** Closes an idle organization, and gives its sites and records to another. */
async function merge(tx: Transaction, from: string, into: string) {
  const [where, data] = [{ organizationId: from }, { organizationId: into }]
  // Whoever holds one was never given a share of the other organization's plan.
  await revokeOrderLinks(tx, from)
  // Its sites must not push out those that are on that plan.
  await tx.site.updateMany({ where, data: { ...data, careSince: null } })
  await detachCheckouts(tx, from)
  await tx.subscription.updateMany({ where, data })
  await tx.checkout.updateMany({ where, data })
  await tx.summary.updateMany({ where: { ...where, broughtFrom: '' }, data: { broughtFrom: from } })
  await tx.summary.updateMany({ where, data })
  await tx.mail.updateMany({ where, data })
  await tx.organization.delete({ where: { id: from } })
}

/** `organizationId` is posted with the invitation's id, so that a second click is known as one. */
export async function acceptInvitation(userId: string, id: string, organizationId: string) {
  // Their own organization is not idle if it has paid a checkout without our hearing of it.
  await refreshBilling(managedBy(await db().user.findUniqueOrThrow({ where: { id: userId } })))
  return transact(async (tx) => {
    const user = await tx.user.findUniqueOrThrow({ where: { id: userId } })
    const invitation = await tx.invitation.findFirst({
      where: { id, email: user.email, ...live() },
      include,
    })
    if (user.organizationId === (invitation?.organizationId ?? organizationId)) {
      await tx.invitation.deleteMany({ where: { id, email: user.email } })
      return joined
    }
    if (!invitation) {
      return refusal(
        'The invitation has expired, was used or withdrawn, or is for another email address. Ask for a new one.',
      )
    }
    if (await isInOrganization(tx, user)) {
      return refusal(
        'You are in another organization, and an account can be in only one. Leave it or, if you are alone in it, end its subscription.',
      )
    }

    const data = { organizationId: invitation.organizationId, role: 'member' as const }
    await tx.user.update({ where: { id: userId }, data })
    if (user.organizationId) await merge(tx, user.organizationId, invitation.organizationId)
    await tx.invitation.delete({ where: { id } })
    await queueMail(tx, joinedMail(user.email), {
      to: invitation.invitedBy.email,
      namedUserId: userId,
    })
    return joined
  })
}

export async function declineInvitation({ email }: SignedInUser, id: string) {
  await transact((tx) => tx.invitation.deleteMany({ where: { id, email } }))
  return successNotice('Invitation declined')
}
