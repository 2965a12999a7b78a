import { randomUUID } from 'node:crypto'
import { sqlTime } from './accounts'
import { sendLead } from './admin'
import { auditFields } from './forms'
import type { Site } from './site'

const bodies = new Map<string, unknown>()

/** Only the site can encrypt a body, so one is borrowed from a mail that it holds as spam. */
async function borrowBody(site: Site) {
  if (!bodies.has(site.dataDir)) {
    const fields = auditFields({ k7q: 'x' })
    const id = await sendLead(site, '/audit', fields)
    const [mail] = await site.sql('SELECT body FROM outbox WHERE recipient = ?', fields.email)
    await site.sql('DELETE FROM leads WHERE id = ?', id)
    bodies.set(site.dataDir, mail?.body)
  }
  return bodies.get(site.dataDir)
}

/** Adds mail that can be sent, each to its own recipient, with any columns of `outbox` set. */
export async function seedMail(site: Site, count: number, columns: Record<string, string | null>) {
  const now = sqlTime()
  const shared = {
    kind: 'seeded',
    subject: 'Confirm your email',
    body: String(await borrowBody(site)),
    created_at: now,
    next_attempt_at: now,
    ...columns,
  }
  const mail = Array.from({ length: count }, () => randomUUID()).map((id) => ({
    id,
    recipient: `${id.slice(-12)}@example.com`,
  }))
  const names = Object.keys(shared)
  await site.sql(
    `INSERT INTO outbox (id, recipient, ${names})
     SELECT value ->> 'id', value ->> 'recipient', ${names.map(() => '?')} FROM json_each(?)`,
    ...Object.values(shared),
    JSON.stringify(mail),
  )
  return mail
}

/** Copies an unsent audit confirmation for `waiting1@example.org` and onward. */
export const seedWaitingMail = (site: Site, count: number, dueAt = sqlTime()) =>
  site.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
     INSERT INTO outbox (id, kind, recipient, subject, body, expires_at, next_attempt_at, created_at)
     SELECT 'waiting-' || i, kind, 'waiting' || i || '@example.org', subject, body, expires_at, ?,
       created_at
     FROM n, (SELECT * FROM outbox WHERE kind = 'audit-confirmation' AND body IS NOT NULL LIMIT 1)`,
    count,
    dueAt,
  )
