import type { Site } from '../../dev/harness/site'

// A lead's details are in whichever table takes its id from `leads`.
const DETAILS_TABLES = `SELECT t.name FROM sqlite_schema t, pragma_foreign_key_list(t.name) fk
  WHERE fk."table" = 'leads' AND fk."from" = 'id'`

const invariantQueries = (detailsTables: unknown[]) => ({
  'leads without exactly one row of details': `SELECT id FROM leads WHERE
    ${detailsTables.map((table) => `(id IN (SELECT id FROM ${table}))`).join(' + ')} != 1`,
  // Staff add a call themselves, so nobody is told of it.
  'leads without mail for the owner': `SELECT id FROM leads WHERE kind != 'phone' AND id NOT IN
    (SELECT lead_id FROM outbox WHERE notification_id IS NOT NULL AND lead_id IS NOT NULL)`,
  'unsent mail without a body': "SELECT id FROM outbox WHERE status = 'waiting' AND body IS NULL",
  'accounts with a second factor but no seed':
    'SELECT id FROM users WHERE totp_enabled_at IS NOT NULL AND totp_seed IS NULL',
  'rows that point at nothing': 'PRAGMA foreign_key_check',
  'faults in the integrity check':
    "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
})

/** Looks for damage and for records that are only half written. */
export async function databaseProblems(site: Site) {
  const problems = []
  const tables = (await site.sql(DETAILS_TABLES)).map(({ name }) => name)
  for (const [what, query] of Object.entries(invariantQueries(tables))) {
    const { length } = await site.sql(query)
    if (length > 0) problems.push(`The database has ${length} ${what}`)
  }
  return problems
}
