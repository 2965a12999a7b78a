import { db, type Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { FormError } from '~/platform/forms/form-error'
import { transactAndKeepAnswer } from '~/platform/forms/replay.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { queueMail } from '~/platform/mail/outbox.server'
import { decrypt } from '~/platform/security/crypto.server'
import { consumeToken, findToken } from '~/platform/security/tokens.server'
import { secondStepCookie } from '../account-cookies.server'
import { SECOND_STEP } from '../account-tokens.server'
import { WRONG_CODE } from '../forms'
import { limitGuesses } from '../guesses.server'
import { alerts } from '../mail.server'
import { notices } from '../notices'
import { signInPath } from '../paths'
import { returnToOf } from '../session.server'
import { completeSignIn } from '../sign-in/complete-sign-in.server'
import { consumeRecoveryCode, timeStepOf } from './factors.server'

/** The sign-in that is waiting for its code. With none, the visitor starts again. */
export async function requireSecondStep(request: Request, tx: Transaction = db()) {
  const secret = (await secondStepCookie.read(request)) ?? ''
  const token = await findToken(tx, SECOND_STEP, secret)
  if (!token?.userId || token.isExpired) {
    throw await redirectWithNotice(signInPath(returnToOf(request)), notices.signInLapsed)
  }
  const user = await tx.user.findUniqueOrThrow({ where: { id: token.userId } })
  return { secret, user, proved: token.data === 'mailbox' ? 'mailbox' : 'password' } as const
}

async function consumeCode(tx: Transaction, user: User, code: string) {
  if (await consumeRecoveryCode(tx, user.id, code)) {
    await queueMail(tx, alerts.recoveryCodeUsed(), { to: user.email })
    return true
  }
  const step = user.totpSeed ? timeStepOf(decrypt(user.totpSeed), code) : null
  if (step === null || step <= (user.totpLastStep ?? 0)) return false
  await tx.user.update({ where: { id: user.id }, data: { totpLastStep: step } })
  return true
}

export async function verifySecondStep(request: Request, code: string) {
  const { user, proved } = await requireSecondStep(request)
  const response = await limitGuesses(request, { kind: 'code', email: user.email, proved }, () =>
    transactAndKeepAnswer(request, async (tx) => {
      // Read again under the lock, so that two posts of one code cannot both pass.
      const { secret, user } = await requireSecondStep(request, tx)
      if (!(await consumeCode(tx, user, code))) return null
      await consumeToken(tx, SECOND_STEP, secret)
      return completeSignIn(tx, request, user, {
        proved: 'second factor',
        returnTo: returnToOf(request),
      })
    }),
  )
  if (!response) throw new FormError({ fields: { code: WRONG_CODE } })
  return response
}
