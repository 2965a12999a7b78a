import { db, transact } from '~/platform/db/client.server'
import type { Mail } from '~/platform/db/generated/client'
import { errorNotice, successNotice, type Notice } from '~/platform/http/notice'
import { INACTIVE_RECIPIENT } from '~/platform/mail/bounces/owner.server'
import { describeSuppression, liftSuppression } from '~/platform/mail/bounces/suppression.server'
import { deliverWithin } from '~/platform/mail/deliver.server'
import { missingSetting } from '~/platform/mail/missing-setting.server'
import { OWNER, queueEvent, queueMail } from '~/platform/mail/outbox.server'
import { hasWebhook, ownerEmails } from '~/platform/mail/owner/destinations.server'
import { settings } from '~/platform/settings/settings.server'
import { SECOND } from '~/platform/time'
import { privacyPath } from '../paths'
import { applyChange } from './changes.server'
import { hasExpired } from './mail-log.server'
import { positionsOf } from './positions.server'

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
  const to = mail.recipient ?? mail.ownerEmail ?? settings().CONTACT_EMAIL ?? 'the owner'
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
    const reason =
      missingSetting(mail) ??
      mail.lastError ??
      `${isEvent ? 'The webhook' : 'Postmark'} has not answered`
    return notSent(`${reason.replace(/\.$/, '')}. It is waiting, and will be tried again.`)
  }
  const reason = mail.lastError?.includes(INACTIVE_RECIPIENT)
    ? `Postmark lists ${to} as inactive. Reactivate it there, then try again.`
    : mail.lastError
  const stopped = isEvent ? null : await stoppedNotice(to)
  return stopped ?? notSent(reason ?? 'It was refused.')
}

/** Tries a waiting mail now, and reports what has become of it. */
export async function sendNow(id: string) {
  await deliverWithin(id, TIMEOUT_MS)
  const mail = await db().mail.findUnique({ where: { id } })
  return mail ? outcomeOf(mail) : notSent('This mail is no longer in the outbox.')
}

export async function retryMail(id: string) {
  const positions = await positionsOf([id])
  if ((await applyChange('retry', positions)) === 0) await applyChange('hurry', positions)
  return sendNow(id)
}

const testMessage = {
  kind: 'owner-test',
  subject: 'A test of your notifications',
  heading: 'Notifications reach you here',
  blocks: ['Staff sent this from the back office. Its inbox has any leads that you missed.'],
}

/** Once Postmark accepts this mail, the warning about this email has no ground left. */
async function testEmail(ownerEmail: string) {
  await liftSuppression(ownerEmail)
  return sendNow(await transact((tx) => queueMail(tx, testMessage, { to: OWNER, ownerEmail })))
}

async function testWebhook() {
  if (!hasWebhook()) return notSent('NOTIFY_WEBHOOK_URL is not set.')
  return sendNow(await transact(async (tx) => queueEvent(tx, testMessage)))
}

/** `destination` is `webhook` or one of the owner's emails. Any other word means all of those. */
export async function sendTest(destination: string) {
  if (destination === 'webhook') return testWebhook()
  if (ownerEmails().length === 0) return notSent('CONTACT_EMAIL is not set.')
  const emails = ownerEmails().filter(
    (email) => email === destination || !destination.includes('@'),
  )
  if (emails.length === 0) return notSent('That address no longer gets notifications.')
  const outcomes = await Promise.all(emails.map(testEmail))
  const text = outcomes.map((outcome) => outcome.text).join(' ')
  return outcomes.find(({ tone }) => tone !== 'success') ?? successNotice('Mail sent', text)
}
