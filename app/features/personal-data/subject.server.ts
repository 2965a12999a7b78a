// Works out which rows are a person's. Export, erasure and its preview share it, so they agree.
import { NEW_EMAIL_LINK } from '~/features/accounts/account-tokens.server'
import { NO_EMAIL } from '~/features/leads/kinds/phone'
import { holderOfUnusedEmail, lastEarlierHolder } from '~/features/organizations/person.server'
import { db } from '~/platform/db/client.server'
import type { Lead, Prisma, User } from '~/platform/db/generated/client'
import { unsent } from '~/platform/mail/outbox.server'

/** When an email was one person's. It finds the rows that have their email and no id of theirs. */
export type Period = { email: string; createdAt: { gt?: Date; lte?: Date } }

async function periodOf(email: string, until?: Date): Promise<Period> {
  const before = await lastEarlierHolder(db(), email, until)
  return { email, createdAt: { gt: before?.heldUntil, lte: until } }
}

/** Oldest first. Anyone can register any email, so an unconfirmed one does not count. */
export async function periodsOf({ id: userId, email, emailConfirmedAt }: User) {
  const earlier = await db().earlierEmail.findMany({
    where: { userId },
    orderBy: { heldUntil: 'asc' },
  })
  const periods = earlier.map((one) => periodOf(one.email, one.heldUntil))
  return Promise.all(emailConfirmedAt ? [...periods, periodOf(email)] : periods)
}

/** Rows whose column holds one of these emails, from its period. */
const holding = (column: string, periods: Period[]) => ({
  // The list is needed too: inside another filter, Prisma drops an empty OR and would match all.
  [column]: { in: periods.map(({ email }) => email) },
  OR: periods.map(({ email, createdAt }) => ({ [column]: email, createdAt })),
})

type Person = {
  /** The one that they have now. */
  email: string
  user: User | null
  periods: Period[]
  /** The lead of a caller who gave no email, which is all that is known of them. */
  callerId?: string
  /** Their organization, if they are its last member. */
  closingId?: string
}

/** The sites that close with an organization. A former member's lead must not inherit one. */
export const sitesClosedWith = (organizationId: string, userId: string) =>
  ({
    organizationId,
    OR: [{ leadId: null }, { lead: { userId: null } }, { lead: { userId: { not: userId } } }],
  }) satisfies Prisma.SiteWhereInput

/** No mail matches two of these. They are apart so that each can use an index. */
function mailOf(
  { user, periods, closingId = '' }: Person,
  own: Prisma.LeadWhereInput,
  named: Prisma.LeadWhereInput,
): Prisma.MailWhereInput[] {
  const toFirm = { notificationId: { not: null } }
  const otherwiseKept = { OR: [{ organizationId: null }, { organizationId: { not: closingId } }] }
  return [
    { personId: user?.id ?? '' },
    { personId: null, notificationId: null, ...holding('recipient', periods) },
    { lead: own, ...toFirm },
    { lead: { isNot: own }, organizationId: closingId },
    // Mail to someone else holds their details only until it is sent.
    { lead: { isNot: own }, namedUserId: user?.id ?? '', ...unsent, ...otherwiseKept },
    {
      lead: named,
      kind: { not: { startsWith: 'owner-subscription' } },
      body: { not: null },
      ...toFirm,
      ...otherwiseKept,
    },
  ]
}

export function subjectOf(person: Person) {
  const { user, periods, callerId, closingId = '' } = person
  const userId = user?.id ?? ''
  const leads: Prisma.LeadWhereInput[] = [
    // A comparison with null is not false in SQL, and `about` is also negated.
    callerId ? { id: callerId } : { personId: { equals: userId, not: null } },
    ...periods.map((period) => ({ ...period, personId: null })),
  ]
  // Every lead has an id. Saying so lets SQLite start Prisma's LEFT JOIN from these few leads.
  const about = { id: { not: '' }, OR: leads }
  const others = { notIn: [user?.organizationId ?? ''], not: null }
  const anothers = {
    OR: [
      { userId: { not: null }, NOT: { userId } },
      { subscriptions: { some: { organizationId: others } } },
    ],
  }
  const own = { AND: [about, { NOT: anothers }] } satisfies Prisma.LeadWhereInput
  const named = { AND: [about, anothers] } satisfies Prisma.LeadWhereInput
  return {
    ...person,
    emails: periods.map(({ email }) => email),
    /** Together, every lead about them. Each can be read in the order of an index. */
    leads,
    /** The leads about them that are nobody else's. These are theirs whole. */
    own,
    /** Sent by another account, or bought by another organization, with them as the contact. */
    named,
    /** The leads that they sent about someone else. These are that person's. */
    sentForOthers: { userId, NOT: about } satisfies Prisma.LeadWhereInput,
    /** The sites that nobody else would have. No site matches two of these. */
    sites: [
      { lead: own, OR: [{ organizationId: null }, { organizationId: closingId }] },
      { ...sitesClosedWith(closingId, userId), lead: { isNot: own } },
    ] satisfies Prisma.SiteWhereInput[],
    mail: mailOf(person, own, named),
    invitations: holding('email', periods) satisfies Prisma.InvitationWhereInput,
    /** Unused links that would give an account their email, or theirs another. */
    emailChanges: {
      purpose: NEW_EMAIL_LINK.purpose,
      OR: [{ userId }, holding('data', periods)],
    } satisfies Prisma.TokenWhereInput,
    /** What they did to other people's leads, as staff or as a contact. */
    actions: {
      ...holding('actor', periods),
      lead: { isNot: own },
    } satisfies Prisma.LeadEventWhereInput,
  }
}

export type Subject = ReturnType<typeof subjectOf>

/** The link that brought such a lead was followed by its sender, so its campaign is theirs. */
export const isSentByOther = ({ userId }: Pick<Lead, 'userId'>, { user }: Subject) =>
  userId !== null && userId !== user?.id

export async function accountSubject(userId: string) {
  const user = await db().user.findUniqueOrThrow({ where: { id: userId } })
  const { email, organizationId } = user
  const isLastMember =
    organizationId && (await db().user.count({ where: { organizationId } })) === 1
  const closingId = isLastMember ? organizationId : undefined
  return subjectOf({ email, user, periods: await periodsOf(user), closingId })
}

/** Whoever has this email now. An account's earlier one leads to it, until someone else uses it. */
export async function emailSubject(email: string) {
  const user = await db().user.findUnique({ where: { email } })
  const accountId = user?.emailConfirmedAt ? user.id : await holderOfUnusedEmail(db(), email)
  return accountId
    ? accountSubject(accountId)
    : subjectOf({ email, user, periods: [await periodOf(email)] })
}

/** The caller on a phone lead that has no email to be looked up by. */
export async function callerSubject(callerId: string) {
  if (await db().lead.count({ where: { id: callerId, email: { not: NO_EMAIL } } })) {
    throw new Response('This lead has an email address. Look that up under Privacy.', {
      status: 400,
    })
  }
  return subjectOf({ email: NO_EMAIL, user: null, periods: [], callerId })
}
