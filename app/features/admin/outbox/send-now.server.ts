import { db } from '~/platform/db/client.server'
import type { Mail } from '~/platform/db/generated/client'
import { errorNotice, successNotice, type Notice } from '~/platform/http/notice'
import { INACTIVE_RECIPIENT } from '~/platform/mail/backlog.server'
import { deliverWithin } from '~/platform/mail/deliver.server'
import { describeSuppression } from '~/platform/mail/suppression.server'
import { SECOND } from '~/platform/time'
import { privacyPath } from '../paths'
import { hasExpired, reasonFor, recipientName } from './mail-log.server'

const TIMEOUT_MS = 12 * SECOND

export const notSent = (text: string) => errorNotice('Not sent', text)

/** Null unless the email is suppressed. */
export async function stoppedNotice(email: string): Promise<Notice | null> {
  const why = await describeSuppression(email)
  if (!why) return null
  const text = `Mail to ${email} is stopped. ${why} Allow it again here, and reactivate it in Postmark, which keeps a list of its own.`
  return { ...notSent(text), links: [{ label: 'Allow mail to it', href: privacyPath(email) }] }
}

async function outcomeOf(mail: Mail): Promise<Notice> {
  const to = recipientName(mail)
  const isEvent = mail.channel === 'webhook'
  if (mail.status === 'sent' && isEvent) return successNotice('Posted', 'The webhook accepted it.')
  if (mail.status === 'sent') return successNotice('Mail sent', `Postmark accepted it for ${to}.`)
  if (mail.status === 'dismissed') return notSent('It was dismissed.')
  if (mail.status === 'expired' || hasExpired(mail)) return notSent('Its link has expired.')
  if (mail.status === 'held') {
    const isSpam = mail.leadId && mail.holdReason !== 'budget'
    return notSent(isSpam ? 'Release its lead from spam first.' : 'It is held. Release it instead.')
  }
  if (mail.status === 'waiting') {
    const reason = reasonFor(mail) ?? `${isEvent ? 'The webhook' : 'Postmark'} has not answered`
    return notSent(`${reason.replace(/\.$/, '')}. It is waiting, and will be tried again.`)
  }
  const reason = mail.lastError?.includes(INACTIVE_RECIPIENT)
    ? `Postmark lists ${to} as inactive. Reactivate it there, then try again.`
    : mail.lastError
  return (await stoppedNotice(to)) ?? notSent(reason ?? 'It was refused.')
}

/** Tries a waiting mail now, and reports what has become of it. */
export async function sendNow(id: string) {
  await deliverWithin(id, TIMEOUT_MS)
  const mail = await db().mail.findUnique({ where: { id } })
  return mail ? outcomeOf(mail) : notSent('This mail is no longer in the outbox.')
}
