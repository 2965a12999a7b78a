import { db, transact, type Transaction } from '../db/client.server'
import { keyedHash } from '../security/crypto.server'
import { formatDate } from '../time'

/** The reason is one of our own few phrases, so the row holds nothing of the email but its hash. */
export function suppress(tx: Transaction, email: string, reason: 'hard bounce' | 'spam complaint') {
  const emailHash = keyedHash(email)
  const update = reason === 'spam complaint' ? { reason } : {}
  return tx.suppression.upsert({ where: { emailHash }, create: { emailHash, reason }, update })
}

export const liftSuppression = (email: string) =>
  transact((tx) => tx.suppression.deleteMany({ where: { emailHash: keyedHash(email) } }))

export const findSuppression = (email: string) =>
  db().suppression.findUnique({
    where: { emailHash: keyedHash(email) },
    select: { reason: true, createdAt: true },
  })

/** A sentence on why mail to this email is stopped, or null if it is not. */
export async function describeSuppression(email: string) {
  const found = await findSuppression(email)
  return found && `Postmark reported a ${found.reason} on ${formatDate(found.createdAt)}.`
}

/** The reason for each of these emails that must get no more mail. */
export async function suppressionsAmong(emails: string[]) {
  const byHash = new Map([...new Set(emails)].map((email) => [keyedHash(email), email]))
  const rows = await db().$queryRaw<{ hash: string; reason: string }[]>`
    SELECT email_hash AS hash, reason FROM suppressions
    WHERE email_hash IN (SELECT value FROM json_each(${JSON.stringify([...byHash.keys()])}))`
  return new Map(rows.map(({ hash, reason }) => [byHash.get(hash), reason]))
}
