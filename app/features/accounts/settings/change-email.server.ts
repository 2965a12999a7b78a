import { claimLeads } from '~/features/organizations/claim.server'
import { transact, type Transaction } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import type { Sender } from '~/platform/forms/handle-form.server'
import { errorNotice } from '~/platform/http/notice'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { mailAllowance, type Clearance } from '~/platform/mail/budget.server'
import { queueMail } from '~/platform/mail/outbox.server'
import {
  NEW_EMAIL_LINK,
  revokeAccountTokens,
  inspectLink,
  consumeLink,
  redirectToLinkPage,
} from '../account-tokens.server'
import { rememberBrowser } from '../guesses.server'
import {
  forConfirmed,
  inConstantTime,
  limitRequests,
  sendLinkOnce,
  sendOnce,
} from '../links/send-once.server'
import { alerts, alreadyRegisteredMail, emailChangedMail, newEmailMail } from '../mail.server'
import { notices } from '../notices'
import type { SignedInUser } from '../session.server'

async function mailBothEmails(
  tx: Transaction,
  user: SignedInUser,
  email: string,
  clearance: Clearance,
) {
  // Revoke earlier links, which may have gone to a mistyped email.
  const { purpose } = NEW_EMAIL_LINK
  await tx.token.deleteMany({ where: { userId: user.id, purpose, data: { not: email } } })
  await sendOnce(tx, alerts.emailChangeAsked(), { to: user.email })
  const existingUser = await tx.user.findUnique({ where: { email } })
  if (existingUser?.emailConfirmedAt) {
    return sendOnce(tx, alreadyRegisteredMail(), { to: email, ...forConfirmed(clearance) })
  }
  const link = { kind: NEW_EMAIL_LINK, userId: user.id, data: email, buildMessage: newEmailMail }
  return sendLinkOnce(tx, link, { to: email, ...clearance })
}

/**
 * Returns the notice. To prevent user enumeration, only the new email's inbox learns whether it has
 * an account.
 */
export async function requestEmailChange(user: SignedInUser, email: string, { ip }: Sender) {
  if (email === user.email)
    throw new FormError({ fields: { email: 'That is already your email address' } })
  // The password was just checked, which says more than a honeypot can.
  const allowance = mailAllowance({ ip, flagged: false })
  const clearance = allowance.toUnconfirmed('members')
  await inConstantTime(allowance, async () => {
    limitRequests(`change by ${user.id}`, clearance)
    limitRequests(`change to ${email}`, clearance)
    return transact((tx) => mailBothEmails(tx, user, email, clearance))
  })
  return clearance.hold ? notices.emailChangeHeld : notices.emailChangeAsked
}

/**
 * The email that a link changes this user to, or null. It works only for the account that asked:
 * otherwise the email's owner could be tricked into handing their leads to an attacker's account.
 */
export async function pendingEmail(request: Request, user: SignedInUser) {
  const { userId, data } = await inspectLink(request, NEW_EMAIL_LINK)
  return userId === user.id ? data : null
}

/** For a visitor who is signed out. Masked, because the link may have gone to a mistyped email. */
export async function emailToSignInWith(request: Request) {
  const { email } = await inspectLink(request, NEW_EMAIL_LINK)
  return email && email.replace(/^(.)[^@]*/, '$1…')
}

/** Frees an email that was registered and never confirmed. False if a real account has it. */
export async function freeEmail(tx: Transaction, email: string) {
  await tx.user.deleteMany({ where: { email, emailConfirmedAt: null } })
  return (await tx.user.count({ where: { email } })) === 0
}

export async function confirmNewEmail(request: Request, signedIn: SignedInUser) {
  if (!(await pendingEmail(request, signedIn))) return redirectToLinkPage(request, NEW_EMAIL_LINK)
  return consumeLink(request, NEW_EMAIL_LINK, async (tx, user, email) => {
    if (!(await freeEmail(tx, email))) {
      const text = 'That address has been given an account of its own since you asked.'
      throw new FormError({ status: 409, notice: errorNotice('Address in use', text) })
    }
    const moved = await tx.user.update({
      where: { id: user.id },
      data: { email, emailConfirmedAt: new Date() },
    })
    await revokeAccountTokens(tx, user.id)
    await queueMail(tx, emailChangedMail(email), { to: user.email, personId: user.id })
    await tx.earlierEmail.create({
      data: { userId: user.id, email: user.email, heldUntil: new Date() },
    })
    // The old email's next holder must not be able to accept them.
    await tx.invitation.deleteMany({ where: { email: user.email } })
    await claimLeads(tx, moved)
    return redirectWithNotice('/account', notices.emailChanged, await rememberBrowser(email))
  })
}
