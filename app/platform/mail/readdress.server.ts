import { transact } from '../db/client.server'
import { Prisma } from '../db/generated/client'
import { settings } from '../settings/settings.server'
import { OWNER, ownerRecipients } from './destinations.server'

const { join, sql } = Prisma

const SKIPPED = 'Skipped: this email no longer gets notifications'

const IS_UNSENT = sql`status IN ('waiting', 'held', 'failed') AND channel = 'email'
  AND notification_id IS NOT NULL AND body IS NOT NULL`

/** A notification that failed at one email and reached another is owed to no new one. */
const IS_STILL_OWED = sql`(status != 'failed' OR attempts = 0 OR NOT EXISTS (
  SELECT 1 FROM outbox WHERE notification_id = mail.notification_id
    AND +channel = 'email' AND +status = 'sent'))`

const CONTENT = sql`notification_id, lead_id, organization_id, named_user_id, kind, subject, body,
  status, hold_reason, priority, next_attempt_at, created_at`

/**
 * One unsent mail of each notification that a recipient lacks. A failed one is the last choice.
 * Each `+` rules out an index, since a migration can leave the table without statistics.
 */
const lackedBy = (recipient: string, condition: Prisma.Sql) => sql`
  SELECT id FROM (
    SELECT id, min(status = 'failed') FROM outbox mail
    WHERE ${IS_UNSENT} AND ${condition} AND NOT EXISTS (
      SELECT 1 FROM outbox WHERE notification_id = mail.notification_id
        AND +recipient = ${recipient} AND last_error IS NOT ${SKIPPED})
    GROUP BY +notification_id)`

/** The start tries first, and a job goes on until the database can be written. */
let isDone = false

/**
 * Makes unsent notifications follow the owner's list of emails, which changes only at a start.
 * Mail for an email that has left the list goes to one that lacks it, or else is dismissed.
 */
export async function readdressNotifications() {
  if (isDone) return
  await transact(async (tx) => {
    const recipients = ownerRecipients()
    const hasLeft = sql`recipient NOT IN (${join(recipients)})`
    for (const recipient of recipients) {
      // Attempts at another email say nothing about this one. Those for `OWNER` were at CONTACT_EMAIL.
      const same = recipient === settings().CONTACT_EMAIL ? OWNER : recipient
      await tx.$executeRaw`
        UPDATE outbox SET recipient = ${recipient}, attempts = iif(recipient = ${same}, attempts, 0)
        WHERE id IN (${lackedBy(recipient, hasLeft)})`
    }
    // A longer list needs more deliveries. Their ids keep the first 24 characters, and so the time.
    for (const recipient of recipients) {
      await tx.$executeRaw`
        INSERT INTO outbox (id, recipient, ${CONTENT})
        SELECT substr(id, 1, 24) || lower(hex(randomblob(6))), ${recipient}, ${CONTENT} FROM outbox
        WHERE id IN (${lackedBy(recipient, IS_STILL_OWED)})`
    }
    await tx.$executeRaw`
      UPDATE outbox SET status = 'dismissed', body = NULL, last_error = ${SKIPPED}
      WHERE ${IS_UNSENT} AND ${hasLeft}`
  })
  isDone = true
}
