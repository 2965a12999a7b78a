import { db } from '~/platform/db/client.server'
import type { Mail, Prisma } from '~/platform/db/generated/client'
import { missingSetting } from '~/platform/mail/destinations.server'
import { formatDateTime } from '~/platform/time'
import { canBeReplaced } from '../send-again/kinds'

export const hasExpired = ({ expiresAt }: Mail) => expiresAt !== null && expiresAt <= new Date()

/** An email, or else the owner or the webhook. */
export const recipientName = ({ recipient, notificationId }: Mail) =>
  notificationId && !recipient.includes('@') ? `the ${recipient}` : recipient

export const reasonFor = ({ status, recipient, lastError }: Mail) =>
  (status === 'waiting' && missingSetting(recipient)) || lastError

/** Why a mail is not being sent, where that is not an error. */
function explain(mail: Mail, isSpam: boolean) {
  if (mail.status === 'sent' || mail.status === 'dismissed') return null
  if (mail.status === 'deferred') return 'The owner’s next digest will count it.'
  if (mail.status === 'digested') return 'A digest to the owner counted it.'
  if (mail.status === 'expired') return 'Its link ran out before it could be sent.'
  if (mail.status === 'held' && isSpam) return 'Held until its lead is released from spam.'
  if (hasExpired(mail)) return 'Its link has expired, so it cannot be sent.'
  if (mail.status === 'failed' && mail.notificationId && mail.attempts === 0) {
    return 'It failed before it was given this address.'
  }
  if (mail.status !== 'held') return null
  return mail.holdReason === 'budget'
    ? 'Held because an hourly budget for unconfirmed addresses ran out.'
    : 'Held because a hidden field was filled in.'
}

/** Mail as staff may see it, newest first. A body can hold a live token, so it never leaves here. */
export async function mailLog(where: Prisma.MailWhereInput, take: number) {
  const include = { lead: { select: { flagged: true } } }
  const found = await db().mail.findMany({ where, orderBy: { id: 'desc' }, take, include })
  return found.map((mail) => {
    const { id, leadId, subject, status, attempts } = mail
    const isSpam = Boolean(mail.lead?.flagged)
    const isHeld = status === 'held'
    const canBeSent = mail.body !== null && !hasExpired(mail)
    return {
      id,
      leadId,
      subject,
      to: recipientName(mail),
      status,
      attempts,
      reason: reasonFor(mail),
      explanation: explain(mail, isSpam),
      time: formatDateTime(mail.sentAt ?? mail.createdAt),
      nextTry: status === 'waiting' && attempts > 0 ? formatDateTime(mail.nextAttemptAt) : null,
      canRetry: canBeSent && !isHeld,
      canRelease: canBeSent && isHeld && !isSpam,
      canDismiss: !(isHeld && isSpam),
      canSendAgain: status === 'failed' && !isSpam && canBeReplaced(mail),
    }
  })
}

export type LoggedMail = Awaited<ReturnType<typeof mailLog>>[number]
