import { handleForm } from '~/platform/forms/handle-form.server'
import { awaitingMailCookie } from '../cookies.server'
import type { MailType } from '../paths'
import { currentUser } from '../session.server'
import { mailRequestForm } from './forms'
import { requestMail } from './request-mail.server'

/** The email to prefill, so that it is not asked for twice. */
export async function knownEmail(request: Request) {
  const known = (await awaitingMailCookie.read(request)) ?? (await currentUser(request))
  return { email: known?.email ?? null }
}

export const handleMailRequest = (request: Request, mailType: MailType) =>
  handleForm(request, mailRequestForm, ({ email }, sender) =>
    requestMail(request, mailType, email, sender),
  )
