import type { Prisma } from '~/platform/db/generated/client'

/**
 * What a user sent while signed in, and what was sent anonymously from their confirmed email. A
 * lead that another account sent stays that account's, whatever email it names.
 */
export const leadsOwnedBy = (user: { id: string; email: string }): Prisma.LeadWhereInput => ({
  OR: [{ userId: user.id }, { userId: null, email: user.email }],
})
