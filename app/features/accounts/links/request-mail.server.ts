import { transact, type Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { handleForm, type Sender } from '~/platform/forms/handle-form.server'
import { seeOther } from '~/platform/http/redirect.server'
import { mailAllowance, type Clearance } from '~/platform/mail/budget.server'
import { readableEmail } from '~/platform/readable-host.server'
import {
  rememberMailRequest,
  awaitingMailCookie,
  chosenPasswordHash,
  type Pending,
} from '../account-cookies.server'
import { CONFIRM_LINK, RESET_LINK, SIGN_IN_LINK } from '../account-tokens.server'
import { mailRequestForm, type Credentials } from '../forms'
import { alreadyRegisteredMail, confirmMail, resetMail, signInMail } from '../mail.server'
import { validateAndHashPassword } from '../passwords/password.server'
import { withReturn, type MailType } from '../paths'
import { returnToOf, currentUser } from '../session.server'
import {
  forConfirmed,
  inConstantTime,
  limitRequests,
  sendLinkOnce,
  sendOnce,
} from './send-once.server'

type MailRequest = {
  form: MailType | 'sign-up'
  sender: Sender
  pending: Pending
}

/**
 * Prevents user enumeration: the response and its timing do not depend on what `work` finds. So the
 * budget is asked first, and every request counts against it.
 */
async function respondUniformly(
  request: Request,
  { form, sender, pending }: MailRequest,
  work: (tx: Transaction, clearance: Clearance) => Promise<void>,
) {
  const allowance = mailAllowance(sender)
  const clearance = allowance.toUnconfirmed(form === 'sign-up' ? 'signUps' : 'links')
  await inConstantTime(allowance, async () => {
    limitRequests(`${form} ${pending.email}`, clearance)
    return transact((tx) => work(tx, clearance))
  })
  const query = new URLSearchParams({ for: form === 'sign-up' ? 'confirm' : form })
  if (clearance.hold) query.set('held', clearance.hold === 'budget' ? 'unconfirmed' : 'all')
  const next = withReturn(`/auth/check-mail?${query}`, returnToOf(request))
  return seeOther(next, await rememberMailRequest(request, pending))
}

type Link = Pick<Parameters<typeof sendLinkOnce>[1], 'kind' | 'buildMessage'>

/** With no link, says that the account exists. */
async function mailUser(
  tx: Transaction,
  user: User,
  link: Link | null,
  returnTo: string,
  clearance: Clearance,
) {
  const envelope = {
    to: user.email,
    ...(user.emailConfirmedAt ? forConfirmed(clearance) : clearance),
  }
  if (link) await sendLinkOnce(tx, { ...link, userId: user.id, data: returnTo }, envelope)
  else await sendOnce(tx, alreadyRegisteredMail(returnTo), envelope)
}

export async function signUp(request: Request, { email, password }: Credentials, sender: Sender) {
  const pending = { email, passwordHash: await validateAndHashPassword(password, email) }
  return respondUniformly(request, { form: 'sign-up', sender, pending }, async (tx, clearance) => {
    const user = await tx.user.upsert({ where: { email }, create: { email }, update: {} })
    const link = user.emailConfirmedAt ? null : { kind: CONFIRM_LINK, buildMessage: confirmMail }
    return mailUser(tx, user, link, returnToOf(request), clearance)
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

function requestMail(request: Request, mailType: MailType, pending: Pending, sender: Sender) {
  return respondUniformly(request, { form: mailType, sender, pending }, async (tx, clearance) => {
    const user = await tx.user.findUnique({ where: { email: pending.email } })
    if (!user) return
    return mailUser(tx, user, linkFor(user, mailType), returnToOf(request), clearance)
  })
}

/** The email that a link was last asked for. */
export async function knownEmail(request: Request) {
  const known = (await awaitingMailCookie.read(request)) ?? (await currentUser(request))
  return { email: readableEmail(known?.email ?? null) }
}

export async function handleMailRequest(request: Request, mailType: MailType) {
  let pending: Pending | undefined
  const response = await handleForm(request, mailRequestForm, async ({ email }, sender) => {
    pending = { email, passwordHash: await chosenPasswordHash(request, email) }
    return requestMail(request, mailType, pending, sender)
  })
  // Someone else may have used up this email's requests. The links that they caused then work here.
  if (pending && response.status === 429) {
    response.headers.append('Set-Cookie', await rememberMailRequest(request, pending))
  }
  return response
}
