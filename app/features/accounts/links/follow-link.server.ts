import type { Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { handleForm } from '~/platform/forms/handle-form.server'
import { readFormData } from '~/platform/http/body.server'
import { queueMail } from '~/platform/mail/outbox.server'
import { chosenPasswordHash, emailsAskedFor } from '../account-cookies.server'
import {
  CONFIRM_LINK,
  RESET_LINK,
  revokeAccountTokens,
  SIGN_IN_LINK,
  inspectLink,
  consumeLink,
  redirectToLinkPage,
  type LinkKind,
} from '../account-tokens.server'
import { buttonForm, choosePasswordForm } from '../forms'
import { alerts } from '../mail.server'
import { notices } from '../notices'
import { validateAndHashPassword } from '../passwords/password.server'
import { endSessions } from '../session-store.server'
import { completeSignIn } from '../sign-in/complete-sign-in.server'

export async function describeLink(request: Request, kind: LinkKind) {
  const { email, data: returnTo } = await inspectLink(request, kind)
  return { email, returnTo }
}

/** Only the browser that registered knows the password. Any other is asked to choose one. */
export async function describeConfirmLink(request: Request) {
  const link = await describeLink(request, CONFIRM_LINK)
  const hasPassword = link.email && (await chosenPasswordHash(request, link.email))
  return { ...link, needsPassword: !hasPassword }
}

/** Sets the password for the mailbox's owner, and revokes every earlier session and token. */
async function resetCredentials(
  tx: Transaction,
  { id, emailConfirmedAt }: User,
  passwordHash: string,
) {
  await endSessions(tx, id)
  await revokeAccountTokens(tx, id)
  const data = { passwordHash, emailConfirmedAt: emailConfirmedAt ?? new Date() }
  return tx.user.update({ where: { id }, data })
}

export async function confirmAccount(request: Request) {
  const fields = await readFormData(request)
  const { email } = await inspectLink(request, CONFIRM_LINK)
  if (!email) return redirectToLinkPage(request, CONFIRM_LINK)

  const confirm = (passwordHash: string) =>
    consumeLink(request, CONFIRM_LINK, async (tx, user, returnTo) =>
      completeSignIn(tx, request, await resetCredentials(tx, user, passwordHash), {
        proved: 'mailbox',
        returnTo: returnTo || '/',
        notice: notices.confirmed,
      }),
    )
  const chosen = !fields.has('password') && (await chosenPasswordHash(request, email))
  if (chosen) return handleForm(request, buttonForm, () => confirm(chosen))
  const choose = async ({ password }: { password: string }) =>
    confirm(await validateAndHashPassword(password, email))
  return handleForm(request, choosePasswordForm, choose)
}

/** Some mail scanners press buttons, so the link works only in a browser that asked for it. */
export async function describeSignInLink(request: Request) {
  const link = await describeLink(request, SIGN_IN_LINK)
  const askedFor = await emailsAskedFor(request)
  const isOtherBrowser = link.email !== null && !askedFor.includes(link.email)
  return { ...link, email: isOtherBrowser ? null : link.email, isOtherBrowser }
}

export const signInByLink = (request: Request) =>
  handleForm(request, buttonForm, async () => {
    const { isOtherBrowser } = await describeSignInLink(request)
    if (isOtherBrowser) return redirectToLinkPage(request, SIGN_IN_LINK)
    return consumeLink(request, SIGN_IN_LINK, (tx, user, returnTo) =>
      completeSignIn(tx, request, user, { proved: 'mailbox', returnTo }),
    )
  })

export const resetPassword = (request: Request) =>
  handleForm(request, choosePasswordForm, async ({ password }) => {
    const { email } = await inspectLink(request, RESET_LINK)
    if (!email) return redirectToLinkPage(request, RESET_LINK)
    const passwordHash = await validateAndHashPassword(password, email)
    return consumeLink(request, RESET_LINK, async (tx, user, returnTo) => {
      if (user.passwordHash) await queueMail(tx, alerts.passwordChanged(), { to: user.email })
      return completeSignIn(tx, request, await resetCredentials(tx, user, passwordHash), {
        proved: 'mailbox',
        returnTo,
        notice: user.passwordHash ? notices.passwordChanged : notices.confirmed,
      })
    })
  })
