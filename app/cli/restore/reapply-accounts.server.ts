import { freeEmail } from '~/features/accounts/settings/change-email.server'
import { removeStaff } from '~/features/accounts/staff-role.server'
import { claimEmail, claimLeads } from '~/features/organizations/claim.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { lanes } from '~/platform/mail/lanes.server'
import { decryptWithKey, encrypt } from '~/platform/security/crypto.server'
import { writeEach } from './protective-changes.server'
import type { Restore } from './reapply.server'
import { byId } from './replaced-data.server'

/** Whatever the replaced data says, since there may be none to say which have ended. */
export const endSessionsAndLinks = () =>
  transact(async (tx) => {
    await tx.session.deleteMany()
    // A kept answer can hold a session's cookie.
    await tx.postResult.deleteMany()
    await tx.token.deleteMany({ where: { leadId: null, siteId: null } })
    await tx.mail.updateMany({
      where: {
        priority: lanes.account.priority,
        status: { in: ['waiting', 'held', 'failed'] },
        expiresAt: { not: null },
      },
      data: { status: 'expired', body: null },
    })
  })

/** The seed under the backup's data key, or undefined if its own key is lost. */
function seedOf({ replaced: { otherKey } }: Restore, { totpSeed }: User) {
  if (!totpSeed || !otherKey) return totpSeed
  const seed = otherKey === 'lost' ? null : decryptWithKey(otherKey, totpSeed)
  return seed ? encrypt(seed) : undefined
}

async function copySecondFactor(tx: Transaction, restore: Restore, later: User | undefined) {
  const { replaced, report } = restore
  const totpSeed = later && seedOf(restore, later)
  if (!later || totpSeed === undefined) return false
  const { id: userId, totpEnabledAt, totpLastStep } = later
  await tx.user.update({ where: { id: userId }, data: { totpSeed, totpEnabledAt, totpLastStep } })
  const codes = await replaced.read((data) => data.recoveryCode.findMany({ where: { userId } }))
  if (!replaced.otherKey) await tx.recoveryCode.createMany({ data: codes })
  else if (codes.length > 0) report.warnings.push(`${later.email} needs new recovery codes.`)
  return true
}

async function copyEarlierEmails(tx: Transaction, { replaced }: Restore, userId: string) {
  const earlier = await replaced.read((data) => data.earlierEmail.findMany({ where: { userId } }))
  for (const row of earlier) {
    await tx.earlierEmail.upsert({ where: { id: row.id }, create: row, update: {} })
  }
}

/** Adds an account that was made after the backup, in no organization. False if it cannot be. */
export async function copyAccount(tx: Transaction, restore: Restore, later: User) {
  const totpSeed = seedOf(restore, later)
  if (totpSeed === undefined || !(await freeEmail(tx, later.email))) return false
  await tx.user.create({ data: { ...later, totpSeed, organizationId: null, role: null } })
  await copySecondFactor(tx, restore, later)
  await copyEarlierEmails(tx, restore, later.id)
  return true
}

/** Returns the accounts whose new email is not known, or is still another account's. */
export async function reapplyEmails(restore: Restore): Promise<User[]> {
  const { hasChanged, laterUsers, report } = restore
  const users = (await db().user.findMany()).filter(
    ({ id, email }) => hasChanged('email', id) && laterUsers.get(id)?.email !== email,
  )
  const count = await writeEach(users, async (tx, { id, email: old }) => {
    const later = laterUsers.get(id)
    if (!later || !(await freeEmail(tx, later.email))) return false
    const { email, emailConfirmedAt } = later
    await tx.user.update({ where: { id }, data: { email, emailConfirmedAt } })
    await copyEarlierEmails(tx, restore, id)
    return report.applied.push(`${old} changed their email to ${email}`)
  })
  // One account may have taken the email that another gave up.
  return count > 0 ? reapplyEmails(restore) : users
}

/** Gives each account the leads and mail of the emails that it has confirmed since the backup. */
export async function claimNewEmails(backedUp: User[]) {
  const before = byId(backedUp)
  const confirmed = await db().user.findMany({ where: { emailConfirmedAt: { not: null } } })
  const changed = confirmed.filter(({ id, email }) => {
    const was = before.get(id)
    return !was?.emailConfirmedAt || was.email !== email
  })
  // Each email's holders in turn, since the first of them gets what was there before.
  for (const one of await db().earlierEmail.findMany({ orderBy: { heldUntil: 'asc' } })) {
    await transact((tx) => claimEmail(tx, one.userId, one.email, one.heldUntil))
  }
  await writeEach(changed, claimLeads)
}

async function reapplyPassword(tx: Transaction, { laterUsers, report }: Restore, user: User) {
  const later = laterUsers.get(user.id)
  // Without the new password, the old one must at least stop working.
  const { passwordHash = null, emailConfirmedAt } = later ?? {}
  if (passwordHash === user.passwordHash) return
  const data = { passwordHash, emailConfirmedAt: user.emailConfirmedAt ?? emailConfirmedAt }
  await tx.user.update({ where: { id: user.id }, data })
  if (later) report.applied.push(`${user.email} changed their password`)
  else report.warnings.push(`${user.email} must reset their password: the new one is not known.`)
}

async function reapplySecondFactor(tx: Transaction, restore: Restore, { id, email }: User) {
  const { laterUsers, report } = restore
  await tx.recoveryCode.deleteMany({ where: { userId: id } })
  if (await copySecondFactor(tx, restore, laterUsers.get(id))) {
    report.applied.push(`${email} changed their second factor, or used a recovery code`)
  } else {
    report.warnings.push(
      `${email} changed their second factor, and the new one is not known. Their recovery codes have ended. If need be, run: rampart staff reset-two-step ${email}`,
    )
  }
}

export async function reapplyAccounts(restore: Restore) {
  const { hasChanged, laterUsers, report } = restore
  const users = await db().user.findMany()
  await writeEach(users, async (tx, user) => {
    const { id, email } = user
    const later = laterUsers.get(id)
    if (hasChanged('password', id)) await reapplyPassword(tx, restore, user)
    if (hasChanged('secondFactor', id)) await reapplySecondFactor(tx, restore, user)
    else if ((later?.totpLastStep ?? 0) > (user.totpLastStep ?? 0)) {
      await tx.user.update({ where: { id }, data: { totpLastStep: later?.totpLastStep } })
    }
    if (user.wantsAlerts && hasChanged('alertsOff', id) && !later?.wantsAlerts) {
      await tx.user.update({ where: { id }, data: { wantsAlerts: false } })
      report.applied.push(`${email} turned alerts off`)
    }
  })
  for (const { id, email, isStaff } of users) {
    if (!isStaff || !hasChanged('staffEnded', id) || laterUsers.get(id)?.isStaff) continue
    await removeStaff(email)
    report.applied.push(`${email} is off the staff`)
  }
}
