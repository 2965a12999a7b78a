import { hash, verify } from '@node-rs/argon2'
import { db, transact } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { queueMail } from '~/platform/mail/outbox.server'
import { once } from '~/platform/once'
import { randomToken } from '~/platform/security/crypto.server'
import { revokeAccountTokens } from '../account-tokens.server'
import { limitGuesses } from '../guesses.server'
import { alerts } from '../mail.server'
import { keepOnlySession, type Session } from '../session-store.server'
import type { SignedInUser } from '../session.server'
import { weaknessesOf } from './weaknesses.server'

// The library's algorithm is Argon2id unless told otherwise.
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 }

const hashPassword = (password: string) => hash(password, COST)

const dummyHash = once(() => hashPassword(randomToken()))

/** Verifies against a dummy hash when there is none, to prevent user enumeration by timing. */
export async function passwordMatches(stored: string | null | undefined, password: string) {
  const fallback = await dummyHash()
  return (await verify(stored ?? fallback, password)) && Boolean(stored)
}

/** Returns the hash to store. A weak password throws a FormError that lists the reasons. */
export async function validateAndHashPassword(password: string, email: string, field = 'password') {
  const reasons = (await weaknessesOf(password, email)).map((reason) => `it ${reason}`)
  if (reasons.length === 0) return hashPassword(password)
  throw new FormError({ fields: { [field]: `Choose a stronger password: ${reasons.join('; ')}` } })
}

/** Required before any change to how an account signs in, since a session can be left open. */
export async function recheckPassword(request: Request, user: SignedInUser, password: string) {
  const guess = { kind: 'password', email: user.email, proved: 'session' } as const
  const isCorrect = await limitGuesses(request, guess, async () => {
    const stored = await db().user.findUnique({ where: { id: user.id } })
    return passwordMatches(stored?.passwordHash, password)
  })
  if (!isCorrect) throw new FormError({ fields: { password: 'That is not your current password' } })
}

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
