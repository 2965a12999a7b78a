import { db } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { limitGuesses } from '../guesses.server'
import type { SignedInUser } from '../session.server'
import { hashPassword, passwordMatches } from './hash.server'
import { weaknessesOf } from './weaknesses.server'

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
