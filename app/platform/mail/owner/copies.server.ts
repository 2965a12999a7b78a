// A notification is queued as one row, so that budgets and digests count it once. It is copied for
// each of the owner's emails when it is first tried, and each copy then succeeds or fails alone.
import { v7 as uuidv7 } from 'uuid'
import { transact, type Transaction } from '../../db/client.server'
import { runSql } from '../../db/direct.server'
import { settings } from '../../settings/settings.server'
import type { WaitingMail } from '../attempts.server'
import { lanes } from '../lanes.server'
import { ownerEmails } from './destinations.server'

const COPIED =
  'lead_id, organization_id, named_user_id, kind, subject, body, priority, expires_at, created_at'

function needsAddressing({ recipient, ownerEmail, isExpired }: WaitingMail) {
  if (recipient || isExpired) return false
  return ownerEmail ? !ownerEmails().includes(ownerEmail) : Boolean(settings().NOTIFY_EMAILS)
}

/** Gives a copy to each email that has none. Returns the one that this row is now for, if any. */
function address(tx: Transaction, id: string) {
  const [[originalId] = []] = runSql<[string]>(
    tx,
    `SELECT coalesce(original_id, id) FROM outbox WHERE id = ? AND +status = 'waiting'`,
    id,
  )
  // It was dismissed or erased since it was read.
  if (!originalId) return null
  const served = runSql<[string | null]>(
    tx,
    'SELECT owner_email FROM outbox WHERE id = ? OR original_id = ?',
    ...[originalId, originalId],
  ).flat()
  const [first, ...others] = ownerEmails().filter((email) => !served.includes(email))
  if (!first) {
    runSql(
      tx,
      `UPDATE outbox SET status = 'dismissed', body = NULL, last_error = ? WHERE id = ?`,
      ...['Skipped: this email no longer gets notifications', id],
    )
    return null
  }
  runSql(tx, 'UPDATE outbox SET owner_email = ?, last_error = NULL WHERE id = ?', first, id)
  for (const email of others) {
    runSql(
      tx,
      `INSERT INTO outbox (id, owner_email, original_id, next_attempt_at, ${COPIED})
       SELECT ?, ?, ?, ?, ${COPIED} FROM outbox WHERE id = ?`,
      ...[uuidv7(), email, originalId, new Date(), id],
    )
    lanes.other.lookAt = 0
  }
  return first
}

/** The same mails, with each notification addressed to one email. The next batch has the copies. */
export async function addressNotifications(mails: WaitingMail[]) {
  if (!mails.some(needsAddressing)) return mails
  return transact(async (tx) =>
    mails.flatMap((mail) => {
      if (!needsAddressing(mail)) return mail
      const ownerEmail = address(tx, mail.id)
      return ownerEmail ? { ...mail, ownerEmail } : []
    }),
  )
}
