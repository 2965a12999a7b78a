import { db } from '../db/client.server'
import { keyedHash } from '../security/crypto.server'
import { settings } from '../settings/settings.server'
import {
  readBody,
  settle,
  UNREADABLE,
  unrecordedAttempt,
  type Result,
  type Tried,
  type WaitingMail,
} from './attempts.server'
import type { MailBody } from './outbox.server'
import { addressNotifications } from './owner/copies.server'
import { sendThroughPostmark, type Outgoing } from './postmark.server'

const recipientOf = (mail: WaitingMail) =>
  mail.recipient ?? mail.ownerEmail ?? settings().CONTACT_EMAIL

/** The reason for each recipient who must get no more mail. */
async function suppressionsAmong(mails: WaitingMail[]) {
  const emails = new Set(mails.flatMap((mail) => recipientOf(mail) ?? []))
  const byHash = new Map([...emails].map((email) => [keyedHash(email), email]))
  const rows = await db().$queryRaw<{ hash: string; reason: string }[]>`
    SELECT email_hash AS hash, reason FROM suppressions
    WHERE email_hash IN (SELECT value FROM json_each(${JSON.stringify([...byHash.keys()])}))`
  return new Map(rows.map(({ hash, reason }) => [byHash.get(hash), reason]))
}

/** The mail as Postmark needs it, or its result if Postmark need not be asked. */
function prepare(mail: WaitingMail, suppression: string | undefined): Outgoing | Result {
  const accepted = unrecordedAttempt(mail.id)
  if (accepted) return accepted
  if (mail.isExpired) return { outcome: 'expired' }
  const to = recipientOf(mail)
  if (!to) return { outcome: 'retry', reason: 'CONTACT_EMAIL is not set' }
  if (suppression) return { outcome: 'refused', reason: `Suppressed: ${suppression}` }
  const body = readBody<MailBody>(mail)
  return body ? { ...body, id: mail.id, kind: mail.kind, subject: mail.subject, to } : UNREADABLE
}

/** One attempt at each mail: one read, one call to Postmark and one write, however many they are. */
export async function sendBatch(waiting: WaitingMail[]) {
  const mails = await addressNotifications(waiting)
  const suppressions = await suppressionsAmong(mails)
  const tried: Tried[] = []
  const ready: { mail: WaitingMail; outgoing: Outgoing }[] = []
  for (const mail of mails) {
    const prepared = prepare(mail, suppressions.get(recipientOf(mail)))
    if ('outcome' in prepared) tried.push({ mail, result: prepared })
    else ready.push({ mail, outgoing: prepared })
  }

  const attempts = await sendThroughPostmark(ready.map(({ outgoing }) => outgoing))
  ready.forEach(({ mail }, index) => {
    const result = attempts[index]
    if (result) tried.push({ mail, result })
  })
  return settle(tried)
}
