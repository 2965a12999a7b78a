import { isOptedIn, withdrawConsent } from '~/features/leads/opt-out/opt-out.server'
import { lastEarlierHolder } from '~/features/organizations/person.server'
import { revokeAuditTokens } from '~/features/organizations/site-tokens.server'
import type { Blocker } from '~/features/personal-data/erase/departure.server'
import { erasePersonalData } from '~/features/personal-data/erase/erase.server'
import { previewErasure } from '~/features/personal-data/erase/preview.server'
import { termsOf } from '~/features/personal-data/mentions/find.server'
import { emailSubject } from '~/features/personal-data/subject.server'
import { db } from '~/platform/db/client.server'
import { normalizeEmail } from '~/platform/forms/email'
import { FormError } from '~/platform/forms/form-error'
import { errorNotice, infoNotice, successNotice, type Notice } from '~/platform/http/notice'
import { searchParam } from '~/platform/http/request-context.server'
import { describeSuppression, liftSuppression } from '~/platform/mail/suppression.server'
import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { privacyPath } from '../paths'
import { badRequest } from '../query.server'
import { listMentions } from './mentions.server'

export function emailParam(request: Request) {
  const email = normalizeEmail(searchParam(request, 'email') ?? '')
  if (!email) throw badRequest('“email” must be an email address.')
  return email
}

const LAST = 'They are the last member of an organization'

const reasons: Record<Blocker, string> = {
  running: `${LAST} whose subscription is still running. Cancel it in Polar first, or they would go on being charged.`,
  invoiced: `${LAST} whose subscription is still running. End it on the customer’s page first.`,
  retrying: `${LAST} whose failed payment Polar may try again. Revoke its subscription in Polar first, since canceling does not stop that.`,
  pending: `${LAST} with a pending payment. Wait until it has succeeded or failed.`,
  'invoice-requested': `${LAST} that has asked for an invoice. Close that request on the customer’s page first.`,
  unchecked:
    'Polar could not be asked whether they are still being charged. Try again in a few minutes.',
}

/** Who an email stands for and what erasing them would do, for staff to review first. */
export async function reviewPersonalData(request: Request) {
  const email = emailParam(request)
  const subject = await emailSubject(email)
  const { user } = subject
  const { departure, ...preview } = await previewErasure(subject)
  const earlier = await lastEarlierHolder(db(), email)
  return {
    ...preview,
    mentions: await listMentions(request, privacyPath(email), await termsOf(subject), subject),
    email,
    account:
      user &&
      `${user.email}${user.isStaff ? ', staff' : ''}${user.emailConfirmedAt ? '' : ', not confirmed'}`,
    isStaff: Boolean(user?.isStaff),
    earlierEmails: [...new Set(subject.emails)].filter((one) => one !== subject.email),
    earlierHolder:
      earlier && earlier.user.email !== email
        ? {
            email: earlier.user.email,
            until: formatDate(earlier.heldUntil),
            isSubject: earlier.userId === user?.id,
          }
        : null,
    organizationId: departure?.organization.id ?? null,
    blocker: departure?.blocker ? reasons[departure.blocker] : null,
    isOptedIn: await isOptedIn(email),
    mailStopped: await describeSuppression(email),
  }
}

export type PersonalDataReview = Awaited<ReturnType<typeof reviewPersonalData>>

type Erasure = { email: string; confirmation: string; colleague: boolean; actorId: string }

/** The notice leaves out the email, since it is stored in a cookie. */
export async function eraseByEmail(erasure: Erasure): Promise<Notice> {
  const { email, confirmation, colleague, actorId } = erasure
  const refuse = (name: string, message: string) => new FormError({ fields: { [name]: message } })
  if (confirmation !== email) throw refuse('confirmation', `Type ${email} to erase it`)
  const subject = await emailSubject(email)
  if (subject.user?.id === actorId)
    throw refuse('confirmation', 'This is your own account. Delete it from your account page')
  if (subject.user?.isStaff && !colleague)
    throw refuse('colleague', 'This is a staff account. Tick the box to erase it')

  const title = 'Nothing was erased'
  const erased = await erasePersonalData(
    subject,
    (blocker) => new FormError({ status: 409, notice: errorNotice(title, reasons[blocker]) }),
  )
  if (!Object.values(erased).some(Boolean)) {
    return infoNotice(
      title,
      'We hold nothing under that address. Check its spelling, unless you have just erased it.',
    )
  }
  const { accounts, leads, mail, contacts } = erased
  const removed = `${plural(leads, 'lead')}, ${plural(mail, 'mail record')} and ${plural(accounts, 'account')} were removed.`
  const others =
    contacts > 0 ? ` They are no longer the contact of ${plural(contacts, 'other lead')}.` : ''
  return successNotice('Address erased', removed + others)
}

/** Handles a button on the review page. Returns the title of its notice. */
export async function applyPrivacyAction(change: unknown, email: string, actor: string) {
  switch (change) {
    case 'allow':
      await liftSuppression(email)
      return 'Mail is allowed again'
    case 'opt-out':
      await withdrawConsent(email, actor)
      return 'Opt-out recorded'
    case 'end-links':
      return `${plural(await revokeAuditTokens(email), 'link or code', 'links and codes')} ended`
    default:
      throw badRequest('“change” must be allow, opt-out or end-links.')
  }
}
