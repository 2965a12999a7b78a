import { transact, type Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import type { Sender } from '~/platform/forms/handle-form.server'
import { seeOther } from '~/platform/http/redirect.server'
import { awaitingMailCookie, chosenPasswordHash } from '../cookies.server'
import { alreadyRegisteredMail, confirmMail, resetMail, signInMail } from '../mail.server'
import { validateAndHashPassword } from '../passwords/password.server'
import { withReturn, type MailType } from '../paths'
import { returnToOf } from '../session.server'
import type { Credentials } from '../sign-in/forms'
import { CONFIRM_LINK, RESET_LINK, SIGN_IN_LINK } from '../tokens.server'
import { inConstantTime, emailRateLimit, sendLinkOnce, sendOnce } from './send-once.server'

type PendingMail = { email: string; passwordHash?: string }

/** Prevents user enumeration: the response and its timing do not depend on what `work` finds. */
async function respondUniformly(
  request: Request,
  mailType: MailType,
  pending: PendingMail,
  work: (tx: Transaction) => Promise<void>,
) {
  await inConstantTime(transact(work))
  const next = withReturn(`/auth/check-mail?for=${mailType}`, returnToOf(request))
  return seeOther(next, await awaitingMailCookie.write(pending))
}

export async function signUp(request: Request, { email, password }: Credentials, sender: Sender) {
  const passwordHash = await validateAndHashPassword(password, email)
  emailRateLimit.take(`sign-up ${email}`)
  const envelope = { to: email, held: sender.flagged }
  return respondUniformly(request, 'confirm', { email, passwordHash }, async (tx) => {
    const user = await tx.user.upsert({ where: { email }, create: { email }, update: {} })
    if (user.emailConfirmedAt)
      return sendOnce(tx, alreadyRegisteredMail(returnToOf(request)), envelope)
    const link = { kind: CONFIRM_LINK, buildMessage: confirmMail }
    await sendLinkOnce(tx, { ...link, userId: user.id, data: returnToOf(request) }, envelope)
  })
}

// A separate kind, so that a resend just after signing up is not deduplicated as a double click.
const confirmAgainMail = (url: string) => ({
  ...confirmMail(url),
  kind: 'account-confirmation-again',
})

function linkFor(user: User, mailType: MailType) {
  if (mailType === 'reset') return { kind: RESET_LINK, buildMessage: resetMail }
  if (!user.emailConfirmedAt) return { kind: CONFIRM_LINK, buildMessage: confirmAgainMail }
  return mailType === 'link' ? { kind: SIGN_IN_LINK, buildMessage: signInMail } : null
}

export async function requestMail(
  request: Request,
  mailType: MailType,
  email: string,
  sender: Sender,
) {
  emailRateLimit.take(`${mailType} ${email}`)
  const passwordHash = await chosenPasswordHash(request, email)
  const envelope = { to: email, held: sender.flagged }
  return respondUniformly(request, mailType, { email, passwordHash }, async (tx) => {
    const user = await tx.user.findUnique({ where: { email } })
    if (!user) return
    const link = linkFor(user, mailType)
    if (!link) return sendOnce(tx, alreadyRegisteredMail(returnToOf(request)), envelope)
    await sendLinkOnce(tx, { ...link, userId: user.id, data: returnToOf(request) }, envelope)
  })
}
