import { isRunning } from '~/features/billing/subscription-status'
import { erasePersonalData } from '~/features/personal-data/erase.server'
import { resolveSubject } from '~/features/personal-data/subject.server'
import { db } from '~/platform/db/client.server'
import { normalizeEmail } from '~/platform/forms/email'
import { FormError } from '~/platform/forms/form-error'
import type { Notice } from '~/platform/http/notice'
import { searchParam } from '~/platform/http/request-context.server'
import { describeSuppression } from '~/platform/mail/bounces/suppression.server'
import { plural } from '~/platform/text'
import { badRequest } from '../query.server'

export function emailParam(request: Request) {
  const email = normalizeEmail(searchParam(request, 'email') ?? '')
  if (!email) throw badRequest('“email” must be an email address.')
  return email
}

/** What an erasure would remove, for staff to review first. */
export async function reviewPersonalData(email: string) {
  const { leads, mail, userId } = await resolveSubject(db(), { email })
  const ofLeads = { where: { lead: leads } }
  const subscriptions = await db().subscription.findMany({
    where: { OR: [{ lead: leads }, ...(userId ? [{ userId }] : [])] },
    select: { status: true },
  })
  const account = await db().user.findUnique({ where: { email }, select: { isStaff: true } })
  return {
    email,
    account: account ? (account.isStaff ? 'Yes, as staff' : 'Yes') : 'None',
    counts: {
      Leads: await db().lead.count({ where: leads }),
      'Audit reports': await db().report.count(ofLeads),
      'Notes and changes': await db().leadEvent.count(ofLeads),
      'Mail records': await db().mail.count({ where: mail }),
      Subscriptions: subscriptions.length,
    },
    isBilled: subscriptions.some(isRunning),
    isOptedIn: (await db().auditRequest.count({ where: { lead: { email }, optedIn: true } })) > 0,
    mailStopped: await describeSuppression(email),
  }
}

export type PersonalDataReview = Awaited<ReturnType<typeof reviewPersonalData>>

type Erasure = { email: string; confirmation: string; actor: string }

/** The notice leaves out the email, since it is stored in a cookie. */
export async function eraseByEmail({ email, confirmation, actor }: Erasure): Promise<Notice> {
  const refuse = (message: string) => new FormError({ fields: { confirmation: message } })
  if (confirmation !== email) throw refuse(`Type ${email} to erase it`)
  if (email === actor) throw refuse('This is your own account. Delete it from your account page')

  const { leads, mail, accounts } = await erasePersonalData({ email })
  const text = `${plural(leads, 'lead')}, ${plural(mail, 'mail record')} and ${plural(accounts, 'account')} were removed.`
  return { tone: 'success', title: 'Address erased', text }
}
