import { transact } from '~/platform/db/client.server'
import { queueMail } from '~/platform/mail/outbox.server'
import { revokeAccountTokens } from '../account-tokens.server'
import { alerts } from '../mail.server'
import { validateAndHashPassword } from '../passwords/password.server'
import { keepOnlySession, type Session } from '../session-store.server'

/** Returns the session's new cookie. */
export async function changePassword(session: Session, newPassword: string) {
  const { id, email } = session.user
  const passwordHash = await validateAndHashPassword(newPassword, email, 'newPassword')
  return transact(async (tx) => {
    await tx.user.update({ where: { id }, data: { passwordHash } })
    await revokeAccountTokens(tx, id)
    await queueMail(tx, alerts.passwordChanged(), { to: email })
    return keepOnlySession(tx, session, session.passedTotp)
  })
}
