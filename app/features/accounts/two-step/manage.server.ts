import { db, transact, type Transaction } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { transactAndKeepAnswer } from '~/platform/forms/replay.server'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { queueMail } from '~/platform/mail/outbox.server'
import { encrypt } from '~/platform/security/crypto.server'
import { twoStepCookie } from '../account-cookies.server'
import { WRONG_CODE } from '../forms'
import { alerts } from '../mail.server'
import { notices } from '../notices'
import { twoStepPath, withReturn } from '../paths'
import { keepOnlySession, type Session } from '../session-store.server'
import { returnToOf } from '../session.server'
import { replaceRecoveryCodes, newSeed, timeStepOf } from './factors.server'

const stagePath = (request: Request, name: 'set-up' | 'codes') =>
  withReturn(`/account/two-step/${name}`, returnToOf(request))

/** This session's pending seed or codes. The cookie is only issued after a password check. */
export async function pendingSetUp(request: Request, session: Session) {
  const pending = await twoStepCookie.read(request)
  return pending?.sessionId === session.id ? pending : null
}

export const recoveryCodesLeft = (userId: string) => db().recoveryCode.count({ where: { userId } })

/** Nothing is stored yet, so an abandoned set-up leaves any earlier app working. */
export async function startSetUp(request: Request, session: Session) {
  const cookie = await twoStepCookie.write({ sessionId: session.id, seed: newSeed() })
  return seeOther(stagePath(request, 'set-up'), cookie)
}

export async function requireSeed(request: Request, session: Session) {
  const pending = await pendingSetUp(request, session)
  if (pending?.seed) return pending.seed
  if (pending?.codes) throw seeOther(stagePath(request, 'codes'))
  throw await redirectWithNotice(twoStepPath(returnToOf(request)), notices.setUpLapsed)
}

async function issueCodes(tx: Transaction, { id, userId }: Session) {
  return twoStepCookie.write({ sessionId: id, codes: await replaceRecoveryCodes(tx, userId) })
}

export async function finishSetUp(request: Request, session: Session, code: string) {
  const seed = await requireSeed(request, session)
  const totpLastStep = timeStepOf(seed, code)
  if (totpLastStep === null) throw new FormError({ fields: { code: WRONG_CODE } })
  return transactAndKeepAnswer(request, async (tx) => {
    const data = { totpSeed: encrypt(seed), totpEnabledAt: new Date(), totpLastStep }
    await tx.user.update({ where: { id: session.userId }, data })
    await queueMail(tx, alerts.twoStepOn(), { to: session.user.email })
    const cookies = [await keepOnlySession(tx, session, true), await issueCodes(tx, session)]
    return redirectWithNotice(stagePath(request, 'codes'), notices.twoStepOn, ...cookies)
  })
}

export const renewRecoveryCodes = (request: Request, session: Session) =>
  transactAndKeepAnswer(request, async (tx) => {
    await queueMail(tx, alerts.recoveryCodesReplaced(), { to: session.user.email })
    return seeOther(stagePath(request, 'codes'), await issueCodes(tx, session))
  })

export async function removeSecondFactor(tx: Transaction, user: { id: string; email: string }) {
  const data = { totpSeed: null, totpEnabledAt: null, totpLastStep: null }
  await tx.user.update({ where: { id: user.id }, data })
  await tx.recoveryCode.deleteMany({ where: { userId: user.id } })
  await queueMail(tx, alerts.twoStepOff(), { to: user.email })
}

export const turnOff = (session: Session) =>
  transact(async (tx) => {
    await removeSecondFactor(tx, session.user)
    const cookies = [await keepOnlySession(tx, session, false), await twoStepCookie.clear()]
    return redirectWithNotice('/account', notices.twoStepOff, ...cookies)
  })
