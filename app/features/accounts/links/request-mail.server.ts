import { transact, type Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import type { Sender } from '~/platform/forms/handle-form.server'
import { seeOther } from '~/platform/http/redirect.server'
import { awaitingMailCookie, chosenPasswordHash } from '../cookies.server'
import { alreadyRegisteredMail, confirmMail, resetMail, signInMail } from '../mail.server'
import { acceptNewPassword } from '../passwords/password.server'
import { withReturn, type MailRequest } from '../paths'
import { returnToOf } from '../session.server'
import type { Credentials } from '../sign-in/forms'
import { CONFIRM_LINK, RESET_LINK, SIGN_IN_LINK } from '../tokens.server'
import { atFixedPace, byEmail, sendLinkOnce, sendOnce } from './send-once.server'

type Waiting = { email: string; passwordHash?: string }

/** The answer is the same whatever the work finds. */
async function answerAlike(
  request: Request,
  wanted: MailRequest,
  waiting: Waiting,
  work: (tx: Transaction) => Promise<void>,
) {
  await atFixedPace(transact(work))
  const next = withReturn(`/auth/check-mail?for=${wanted}`, returnToOf(request))
  return seeOther(next, await awaitingMailCookie.write(waiting))
}

export async function signUp(request: Request, { email, password }: Credentials, sender: Sender) {
  const passwordHash = await acceptNewPassword(password, email)
  byEmail.take(`sign-up ${email}`)
  const envelope = { to: email, held: sender.flagged }
  return answerAlike(request, 'confirm', { email, passwordHash }, async (tx) => {
    const user = await tx.user.upsert({ where: { email }, create: { email }, update: {} })
    if (user.emailConfirmedAt)
      return sendOnce(tx, alreadyRegisteredMail(returnToOf(request)), envelope)
    const link = { kind: CONFIRM_LINK, write: confirmMail }
    await sendLinkOnce(tx, { ...link, userId: user.id, data: returnToOf(request) }, envelope)
  })
}

// A kind of its own, so that asking again just after signing up is not taken for a double click.
const confirmAgainMail = (url: string) => ({
  ...confirmMail(url),
  kind: 'account-confirmation-again',
})

function linkFor(user: User, wanted: MailRequest) {
  if (wanted === 'reset') return { kind: RESET_LINK, write: resetMail }
  if (!user.emailConfirmedAt) return { kind: CONFIRM_LINK, write: confirmAgainMail }
  return wanted === 'link' ? { kind: SIGN_IN_LINK, write: signInMail } : null
}

export async function requestMail(
  request: Request,
  wanted: MailRequest,
  email: string,
  sender: Sender,
) {
  byEmail.take(`${wanted} ${email}`)
  const passwordHash = await chosenPasswordHash(request, email)
  const envelope = { to: email, held: sender.flagged }
  return answerAlike(request, wanted, { email, passwordHash }, async (tx) => {
    const user = await tx.user.findUnique({ where: { email } })
    if (!user) return
    const link = linkFor(user, wanted)
    if (!link) return sendOnce(tx, alreadyRegisteredMail(returnToOf(request)), envelope)
    await sendLinkOnce(tx, { ...link, userId: user.id, data: returnToOf(request) }, envelope)
  })
}
