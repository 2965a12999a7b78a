// An email can pass from one person to another, so a lead or a mail stores the id of the account
// that it is about. A row with no such id is about whoever has its email and no account yet.
import type { Transaction } from '~/platform/db/client.server'
import type { Lead } from '~/platform/db/generated/client'

type Person = Pick<Lead, 'personId' | 'email'>

export const leadsAbout = ({ personId, email }: Person) =>
  personId ? { personId } : { personId, email }

export const mailTo = ({ personId, email }: Person) =>
  personId ? { personId } : { personId, recipient: email, notificationId: null }

export const personOf = (tx: Transaction, { personId }: Pick<Person, 'personId'>) =>
  tx.user.findUnique({ where: { id: personId ?? '' } })

/** Anyone can register any email, so an unconfirmed account does not count. */
export const confirmedUser = (tx: Transaction, email: string) =>
  tx.user.findUnique({ where: { email, emailConfirmedAt: { not: null } } })

/** The last account to have moved on from an email, before a time if one is given. */
export const lastEarlierHolder = (tx: Transaction, email: string, before?: Date) =>
  tx.earlierEmail.findFirst({
    where: { email, heldUntil: { lt: before } },
    orderBy: { heldUntil: 'desc' },
    include: { user: true },
  })

/** An account's earlier email stands for it until someone else uses it. Returns the account's id. */
export async function holderOfUnusedEmail(tx: Transaction, email: string) {
  const earlier = await lastEarlierHolder(tx, email)
  if (!earlier) return null
  const newcomer = { personId: null, email }
  const uses =
    (await tx.user.count({ where: { email } })) +
    (await tx.lead.count({ where: leadsAbout(newcomer) })) +
    // Such as an invitation. A lead's mail follows the lead.
    (await tx.mail.count({ where: { ...mailTo(newcomer), leadId: null } }))
  return uses > 0 ? null : earlier.userId
}
