import { sitesOf } from '~/features/organizations/access.server'
import { db, transact } from '~/platform/db/client.server'
import { OperatorError } from '~/platform/logging/operator-error'
import { issueLink, RESET_LINK, revokeAccountTokens } from './account-tokens.server'
import { endSessions } from './session-store.server'
import { removeSecondFactor } from './two-step/manage.server'

/** Returns a link with which to choose a password, or null if the account already has one. */
export const addStaff = (email: string) =>
  transact(async (tx) => {
    const before = await tx.user.findUnique({ where: { email } })
    const staff = { isStaff: true }
    const user = await tx.user.upsert({
      where: { email },
      create: { email, ...staff },
      update: staff,
    })
    // Their sessions were created with a customer's longer timeouts.
    if (!before?.isStaff) await endSessions(tx, user.id)
    return user.passwordHash ? null : issueLink(tx, RESET_LINK, user.id, '/admin')
  })

export const removeStaff = (email: string) =>
  transact(async (tx) => {
    const user = await tx.user.findUnique({ where: { email, isStaff: true } })
    if (!user) throw new OperatorError(`${email} is not on the staff. See: rampart staff list`)
    await tx.user.update({ where: { id: user.id }, data: { isStaff: false } })
    // The plugin links and codes that they made in the back office, for customers' sites.
    const site = { OR: [{ organizationId: null }, { NOT: sitesOf(user) }] }
    await tx.token.deleteMany({ where: { userId: user.id, site } })
    await endSessions(tx, user.id)
    await revokeAccountTokens(tx, user.id)
  })

export const listStaff = () =>
  db().user.findMany({
    where: { isStaff: true },
    orderBy: { email: 'asc' },
    select: { email: true, emailConfirmedAt: true, totpEnabledAt: true },
  })

/** For anyone, staff or not, who has lost both their app and their recovery codes. */
export const resetTwoStep = (email: string) =>
  transact(async (tx) => {
    const user = await tx.user.findUnique({ where: { email } })
    if (!user?.totpEnabledAt) throw new OperatorError(`${email} has no two-step verification.`)
    await removeSecondFactor(tx, user)
    await endSessions(tx, user.id)
    await revokeAccountTokens(tx, user.id)
  })
