import { leadsOwnedBy } from '~/features/accounts/owned-leads.server'
import type { Transaction } from '~/platform/db/client.server'
import type { Prisma } from '~/platform/db/generated/client'

/** Whose data: a normalized email (as staff ask), or an account. */
export type Subject = { email: string } | { userId: string }

/** Works out which rows are the subject's. Export and erasure share it, so they cannot disagree. */
export async function resolveSubject(tx: Transaction, subject: Subject) {
  const user = await tx.user.findUnique({
    where: 'email' in subject ? { email: subject.email } : { id: subject.userId },
    select: { id: true, email: true, emailConfirmedAt: true },
  })
  // Anyone can register any email, so it counts as the account's only once it is confirmed.
  const email = 'email' in subject ? subject.email : user?.emailConfirmedAt ? user.email : null

  // A lead that another account sent is not this account's, even if it has this email.
  if ('userId' in subject && email) {
    const own = leadsOwnedBy({ id: subject.userId, email })
    const ownMail = { OR: [{ lead: own }, { leadId: null, recipient: email }] }
    return { email, userId: subject.userId, leads: own, mail: ownMail }
  }

  const userId = 'userId' in subject ? subject.userId : user?.id
  const leads = {
    OR: [...(email ? [{ email }] : []), ...(userId ? [{ userId }] : [])],
  } satisfies Prisma.LeadWhereInput
  const mail = {
    OR: [{ lead: leads }, ...(email ? [{ recipient: email }] : [])],
  } satisfies Prisma.MailWhereInput
  return { email, userId: user?.id ?? null, leads, mail }
}
