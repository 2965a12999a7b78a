import type { Site } from './site'

type Amounts = { leads: number; reports: number }

const numbers = (count: number) =>
  `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`

/**
 * Gives an account that has one report many more of it, spread over up to ten sites, and many
 * enquiries with their mail. They all share one time, which is the worst case for paging.
 */
export async function seedHistory(
  site: Pick<Site, 'sql'>,
  user: { id: string },
  { leads, reports }: Amounts,
) {
  const first =
    "FROM n, leads l JOIN reports r ON r.lead_id = l.id WHERE l.user_id = ?1 AND r.id NOT GLOB '*-*'"
  const statements = [
    `${numbers(leads)} INSERT INTO leads (id, kind, email, name, fingerprint, user_id, person_id, created_at, searchable)
     SELECT ?1 || '-' || i, 'enquiry', l.email, 'Pat Doe', '', ?1, ?1, l.created_at, 1 ${first}`,
    `INSERT INTO enquiries (id, name, email, message)
     SELECT id, name, email, 'Could you look at our site?' FROM leads WHERE user_id = ?1 AND kind = 'enquiry'`,
    `INSERT INTO outbox (id, lead_id, kind, recipient, person_id, subject, status, next_attempt_at, created_at)
     SELECT id, id, 'confirmation', email, ?1, 'We have it', 'sent', created_at, created_at
     FROM leads WHERE user_id = ?1 AND kind = 'enquiry'`,
    `${numbers(10)} INSERT INTO sites (id, organization_id, lead_id, url, created_at)
     SELECT ?1 || '-' || i, (SELECT organization_id FROM users WHERE id = ?1), l.id, l.website || i, l.created_at ${first}`,
    `${numbers(reports)} INSERT INTO reports (id, site_id, lead_id, grade, created_at, scanned_at, content)
     SELECT ?1 || '-' || i, ?1 || '-' || (i % 10 + 1), l.id, r.grade, r.created_at, r.scanned_at, r.content ${first}`,
  ]
  for (const statement of statements) await site.sql(statement, user.id)
}
