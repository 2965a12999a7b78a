// An email can pass from one person to another, so a row is known by its email and its time.
import type { Transaction } from '~/platform/db/client.server'
import { lacking } from '~/platform/db/filters'
import type { EarlierEmail, User } from '~/platform/db/generated/client'

/** The time during which an email was one person's. It begins where the last holder's ended. */
export type Tenure = { email: string; createdAt: { gt?: Date; lte?: Date } }

export async function tenureOf(tx: Transaction, email: string, until?: Date): Promise<Tenure> {
  const before = await tx.earlierEmail.findFirst({
    where: { email, heldUntil: { lt: until } },
    orderBy: { heldUntil: 'desc' },
  })
  return { email, createdAt: { gt: before?.heldUntil, lte: until } }
}

/** Oldest first. Anyone can register any email, so an unconfirmed one does not count. */
export async function tenuresOf(
  tx: Transaction,
  user: Pick<User, 'id' | 'email' | 'emailConfirmedAt'>,
) {
  const earlier = await tx.earlierEmail.findMany({
    where: { userId: user.id },
    orderBy: { heldUntil: 'asc' },
  })
  const tenures: Tenure[] = []
  for (const { email, heldUntil } of earlier) tenures.push(await tenureOf(tx, email, heldUntil))
  return user.emailConfirmedAt ? [...tenures, await tenureOf(tx, user.email)] : tenures
}

export const confirmedUser = (tx: Transaction, email: string) =>
  tx.user.findUnique({ where: { email, emailConfirmedAt: { not: null } } })

/** The tenures of whoever has this email now, with or without an account. */
export async function tenuresOfEmail(tx: Transaction, email: string) {
  const user = await confirmedUser(tx, email)
  return user ? tenuresOf(tx, user) : [await tenureOf(tx, email)]
}

/** The account that held an email at a time, if any. */
export async function holderOf(tx: Transaction, email: string, time: Date) {
  const earlier = await tx.earlierEmail.findFirst({
    where: { email, heldUntil: { gte: time } },
    orderBy: { heldUntil: 'asc' },
    include: { user: true },
  })
  return earlier?.user ?? confirmedUser(tx, email)
}

/** The last account to have moved on from an email. */
export const lastEarlierHolder = (tx: Transaction, email: string) =>
  tx.earlierEmail.findFirst({
    where: { email },
    orderBy: { heldUntil: 'desc' },
    include: { user: true },
  })

async function isUsedSince(tx: Transaction, { email, heldUntil }: EarlierEmail) {
  const since = { createdAt: { gt: heldUntil } }
  const select = { id: true }
  return Boolean(
    (await tx.user.findUnique({ where: { email }, select })) ??
    (await tx.lead.findFirst({ where: { email, ...since }, select })) ??
    // Such as an invitation. A lead's mail follows the lead.
    (await tx.mail.findFirst({
      where: { recipient: email, ...since, ...lacking('leadId') },
      select,
    })),
  )
}

/** An account's earlier email, if nobody has used it since. So far it stands for that account. */
export async function unusedEarlierEmail(tx: Transaction, email: string) {
  const earlier = await lastEarlierHolder(tx, email)
  return earlier && !(await isUsedSince(tx, earlier)) ? earlier : null
}

const emailsOf = (tenures: Tenure[]) => ({ in: tenures.map(({ email }) => email) })

// The list is needed too: inside another filter, Prisma drops an empty OR and would match all.
export const leadsAbout = (tenures: Tenure[]) => ({ email: emailsOf(tenures), OR: tenures })

export const mailTo = (tenures: Tenure[]) => ({
  recipient: emailsOf(tenures),
  OR: tenures.map(({ email, createdAt }) => ({ recipient: email, createdAt })),
})
