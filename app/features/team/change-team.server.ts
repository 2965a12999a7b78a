import { mayManage, membersOf, recordsManagedBy } from '~/features/organizations/access.server'
import {
  ensureOrganization,
  leaveOrganization,
  ownersOf,
} from '~/features/organizations/organization.server'
import { transact, type Transaction } from '~/platform/db/client.server'
import type { Role, User } from '~/platform/db/generated/client'
import { nothingChanged, successNotice } from '~/platform/http/notice'
import { queueMail } from '~/platform/mail/outbox.server'
import { memberMail, ownerMail, removedMail } from './mail.server'

const LAST_OWNER = nothingChanged(
  'An organization needs an owner, and you are its only one. Hand it over to a colleague first.',
)

const NOT_IN_TEAM = nothingChanged('That person is no longer in your team.')

/** The user as they are now, under the write lock: their role may have changed since the page. */
export async function requireManager(tx: Transaction, id: string) {
  const user = await tx.user.findUniqueOrThrow({ where: { id } })
  if (!mayManage(user)) throw new Response('Only an owner can change the team.', { status: 403 })
  return user
}

const findMember = (tx: Transaction, actor: User, id: string) =>
  tx.user.findFirst({ where: { id, ...membersOf(actor) }, include: { organization: true } })

type Member = NonNullable<Awaited<ReturnType<typeof findMember>>>

const isLastOwner = async (tx: Transaction, { role, organizationId }: Member) =>
  role === 'owner' && (await ownersOf(tx, organizationId ?? '')).length === 1

async function setRole(tx: Transaction, actor: User, member: Member, role: Role) {
  if (member.role === role) return
  await tx.user.update({ where: { id: member.id }, data: { role } })
  if (role === 'member') await tx.invitation.deleteMany({ where: { invitedById: member.id } })
  const mail = (role === 'owner' ? ownerMail : memberMail)(member.organization?.name ?? '')
  if (member.id !== actor.id) await queueMail(tx, mail, { to: member.email })
}

async function remove(tx: Transaction, actorId: string, id: string) {
  const isLeaving = id === actorId
  const actor = isLeaving
    ? await tx.user.findUniqueOrThrow({ where: { id } })
    : await requireManager(tx, actorId)
  const member = await findMember(tx, actor, id)
  if (member?.organization) {
    if (await isLastOwner(tx, member)) return LAST_OWNER
    await leaveOrganization(tx, member, member.organization.id)
    if (!isLeaving) await queueMail(tx, removedMail(member.organization.name), { to: member.email })
  }
  return isLeaving
    ? successNotice('You have left the organization')
    : successNotice(
        'Removed from the team',
        'They no longer see your sites and reports. If they paid for your subscription, check under Manage Billing that Polar no longer has their email or card.',
      )
}

async function handOver(tx: Transaction, actorId: string, id: string) {
  const actor = await tx.user.findUniqueOrThrow({ where: { id: actorId } })
  const [self, member] = [await findMember(tx, actor, actorId), await findMember(tx, actor, id)]
  const handedOver = successNotice('Handed over', 'They are an owner, and you are a member.')
  // A second click finds it done, and its sender no longer an owner.
  if (self?.role === 'member' && member?.role === 'owner') return handedOver
  await requireManager(tx, actorId)
  if (!self || !member || id === actorId) return NOT_IN_TEAM
  await setRole(tx, actor, member, 'owner')
  await tx.invitation.updateMany({ where: { invitedById: actorId }, data: { invitedById: id } })
  await setRole(tx, actor, self, 'member')
  return handedOver
}

const changeRole = (role: Role) => async (tx: Transaction, actorId: string, id: string) => {
  const actor = await requireManager(tx, actorId)
  const member = await findMember(tx, actor, id)
  if (!member) return NOT_IN_TEAM
  if (role === 'member' && (await isLastOwner(tx, member))) return LAST_OWNER
  await setRole(tx, actor, member, role)
  return successNotice(role === 'owner' ? 'They are now an owner' : 'They are now a member')
}

async function withdrawInvitation(tx: Transaction, actorId: string, id: string) {
  const actor = await requireManager(tx, actorId)
  await tx.invitation.deleteMany({ where: { id, ...recordsManagedBy(actor) } })
  return successNotice(
    'Invitation withdrawn',
    'Its link no longer works. If it was already accepted, remove that person below.',
  )
}

const changes = new Map(
  Object.entries({
    remove,
    'hand-over': handOver,
    'make-owner': changeRole('owner'),
    'make-member': changeRole('member'),
    withdraw: withdrawInvitation,
  }),
)

/** Handles a button on the team page. Its name is the change, and its value a member's or an invitation's id. */
export function changeTeam(actorId: string, fields: FormData) {
  for (const [name, change] of changes) {
    if (fields.has(name)) return transact((tx) => change(tx, actorId, String(fields.get(name))))
  }
  throw new Response(`The form must have one of: ${[...changes.keys()].join(', ')}.`, {
    status: 400,
  })
}

export const rename = (actorId: string, name: string) =>
  transact(async (tx) => {
    await requireManager(tx, actorId)
    await tx.organization.update({
      where: { id: await ensureOrganization(tx, actorId) },
      data: { name },
    })
  })
