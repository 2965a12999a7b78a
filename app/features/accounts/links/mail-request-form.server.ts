import { handleForm } from '~/platform/forms/handle-form.server'
import { readableEmail } from '~/platform/readable-host.server'
import {
  awaitingMailCookie,
  chosenPasswordHash,
  rememberMailRequest,
  type Pending,
} from '../account-cookies.server'
import type { MailType } from '../paths'
import { currentUser } from '../session.server'
import { mailRequestForm } from './forms'
import { requestMail } from './request-mail.server'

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
