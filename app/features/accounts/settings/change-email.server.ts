import { transact } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { queueMail } from '~/platform/mail/outbox.server'
import { rememberBrowser } from '../guesses.server'
import { inspectLink, spendLink, toSpentLink } from '../links/open-link.server'
import { atFixedPace, byEmail, sendLinkOnce, sendOnce } from '../links/send-once.server'
import { alerts, alreadyRegisteredMail, emailChangedMail, newEmailMail } from '../mail.server'
import { notices } from '../notices'
import { leadsOwnedBy } from '../owned-leads.server'
import type { SignedInUser } from '../session.server'
import { NEW_EMAIL_LINK, revokeAccountTokens } from '../tokens.server'

/** Only the new address learns whether it already has an account. */
export async function askToChangeEmail(user: SignedInUser, email: string) {
  if (email === user.email)
    throw new FormError({ fields: { email: 'That is already your email address' } })
  byEmail.take(`change by ${user.id}`)
  byEmail.take(`change to ${email}`)
  await atFixedPace(
    transact(async (tx) => {
      // A link that went to a mistyped address stops working.
      const { purpose } = NEW_EMAIL_LINK
      await tx.token.deleteMany({ where: { userId: user.id, purpose, data: { not: email } } })
      await sendOnce(tx, alerts.emailChangeAsked(), { to: user.email })
      const holder = await tx.user.findUnique({ where: { email } })
      if (holder?.emailConfirmedAt) return sendOnce(tx, alreadyRegisteredMail(), { to: email })
      const link = { kind: NEW_EMAIL_LINK, userId: user.id, data: email, write: newEmailMail }
      await sendLinkOnce(tx, link, { to: email })
    }),
  )
}

/**
 * The address that a link moves this user to, or null. It works only for the account that asked:
 * otherwise the address's owner could be led to hand their requests to a stranger's account.
 */
export async function pendingEmail(request: Request, user: SignedInUser) {
  const { userId, data } = await inspectLink(request, NEW_EMAIL_LINK)
  return userId === user.id ? data : null
}

export async function confirmNewEmail(request: Request, signedIn: SignedInUser) {
  if (!(await pendingEmail(request, signedIn))) return toSpentLink(request, NEW_EMAIL_LINK)
  return spendLink(request, NEW_EMAIL_LINK, async (tx, user, email) => {
    await tx.user.deleteMany({ where: { email, emailConfirmedAt: null } })
    if (await tx.user.count({ where: { email } })) {
      const text = 'That address has been given an account of its own since you asked.'
      throw new FormError({ status: 409, notice: { tone: 'error', title: 'Address in use', text } })
    }
    // What came from the old address stays with this account, not with that address's next holder.
    await tx.lead.updateMany({ where: leadsOwnedBy(user), data: { userId: user.id } })
    await tx.user.update({ where: { id: user.id }, data: { email, emailConfirmedAt: new Date() } })
    await revokeAccountTokens(tx, user.id)
    await queueMail(tx, emailChangedMail(email), { to: user.email })
    return redirectWithNotice('/account', notices.emailChanged, await rememberBrowser(email))
  })
}
