import type { Transaction } from '~/platform/db/client.server'
import { lanes } from '~/platform/mail/lanes.server'
import { dismissHeldMail } from '~/platform/mail/outbox.server'
import { issueToken } from '~/platform/security/tokens.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { DAY, HOUR, MINUTE } from '~/platform/time'

export const CONFIRM_LINK = { purpose: 'confirm-account', lifetime: DAY, path: '/auth/confirm' }
export const SIGN_IN_LINK = { purpose: 'sign-in', lifetime: 10 * MINUTE, path: '/auth/continue' }
export const RESET_LINK = { purpose: 'reset-password', lifetime: HOUR, path: '/auth/new-password' }
export const NEW_EMAIL_LINK = {
  purpose: 'change-email',
  lifetime: DAY,
  path: '/account/confirm-email',
}
export const SECOND_STEP = { purpose: 'second-step', lifetime: 15 * MINUTE }

export type LinkKind = typeof CONFIRM_LINK

/** `data` stays in the database, so an attacker-chosen return path is never in the mail. */
export async function issueLink(tx: Transaction, kind: LinkKind, userId: string, data: string) {
  return absoluteUrl(`${kind.path}?token=${await issueToken(tx, kind, { userId, data })}`)
}

const purposes = [CONFIRM_LINK, SIGN_IN_LINK, RESET_LINK, NEW_EMAIL_LINK, SECOND_STEP].map(
  ({ purpose }) => purpose,
)

/** When an account's email or password changes, nothing issued before it works. */
export async function revokeAccountTokens(tx: Transaction, userId: string) {
  await tx.token.deleteMany({ where: { userId, purpose: { in: purposes } } })
  const { email } = await tx.user.findUniqueOrThrow({ where: { id: userId } })
  await dismissHeldMail(tx, { recipient: email, priority: lanes.account.priority })
}
