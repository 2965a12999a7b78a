import { randomUUID } from 'node:crypto'
import { wordsOfLead } from '../../app/features/admin/search/words'
import type { Site } from './site'

const BATCH = 5000
const YEAR = 365 * 24 * 3600 * 1000

const list = (words: string) => words.split(' ')

const given = list(
  'Pat Alex Sam Zoë Noor Jo Kim Lee Renée Omar Ana Ivan Mei Raj Eve Tom Ida Luis Nia Ben',
)
const trades = list('Clinic Law Credit Energy Works County Health Partners Bank Labs')
const syllables = list('ba ce di fo gu ha ki lo mu ne pa ri so tu va wen yor zel mar tin')
const industries = list('Healthcare Finance Government Technology')

// Lopsided as real leads are, so that some filters match most of them and some almost none.
const kinds = list('audit audit audit audit audit trial trial enquiry enquiry')
const rareKinds = list('enterprise plan callback')
const statuses = list('contacted contacted lost lost lost')

/** The same leads on every run. */
function seededRandom(seed: number) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647
}

function makeLead(number: number, time: number, random: () => number) {
  const pick = (from: string[]) => from[Math.floor(random() * from.length)] ?? ''
  const coin = () => pick(syllables) + pick(syllables) + pick(syllables)
  const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1)
  // One in a hundred shares the commonest surname.
  const [first, last, firm] = [pick(given), random() < 0.01 ? 'smith' : coin(), coin()]
  const kind = pick(random() < 0.06 ? rareKinds : kinds)
  const contact = {
    email: `${last}.${number}@${firm}.example`,
    name: `${first} ${capital(last)}`,
    company: `${capital(firm)} ${pick(trades)}`,
    website: ['audit', 'trial', 'enterprise'].includes(kind) ? `https://${firm}.example/` : null,
  }
  const stamp = time.toString(16).padStart(12, '0')
  return {
    ...contact,
    // In order of time, like the version 7 ids of real leads.
    id: `${stamp.slice(0, 8)}-${stamp.slice(8)}-7${randomUUID().slice(15)}`,
    kind,
    industry: pick(industries),
    flagged: random() < 0.03,
    status: random() < 0.1 ? 'new' : random() < 0.05 ? 'won' : pick(statuses),
    time: new Date(time).toISOString().replace('Z', '+00:00'),
    words: wordsOfLead(contact),
  }
}

const INSERTS = [
  `INSERT INTO leads (id, kind, email, name, company, website, fingerprint, flagged, staff_status,
     created_at, searchable)
   SELECT id, kind, email, name, company, website, lower(hex(randomblob(32))), flagged, status, time, 1
   FROM seed`,
  'INSERT INTO lead_words (lead_id, word) SELECT seed.id, value FROM seed, json_each(seed.words)',
  `INSERT INTO audit_requests (id, email, name, company, website_url, industry, uses_wordpress,
     has_wp_security, has_accessibility_measures, opted_in)
   SELECT id, email, name, company, website, industry, 1, 0, 0, 0 FROM seed WHERE kind = 'audit'`,
  `INSERT INTO prospects (id, name, site_url, email, include_accessibility, lead_source)
   SELECT id, name, website, email, 1, iif(kind = 'trial', 'free_trial', 'enterprise_signup')
   FROM seed WHERE kind IN ('trial', 'enterprise')`,
  `INSERT INTO plan_requests (id, business_name, contact_name, email, phone, plan, website_count,
     amount_cents)
   SELECT id, company, name, email, '+1 202 555 0100', 'sentinel', 3, 250000
   FROM seed WHERE kind = 'plan'`,
  `INSERT INTO callback_requests (id, name, email, phone, preferred_time)
   SELECT id, name, email, '+1 202 555 0100', 'Mornings' FROM seed WHERE kind = 'callback'`,
  `INSERT INTO enquiries (id, name, email, company, message)
   SELECT id, name, email, company,
     'We run several WordPress sites and have an accessibility review coming up. Which plan covers fixing what the review finds, and how soon could you start?'
   FROM seed WHERE kind = 'enquiry'`,
  `INSERT INTO outbox (id, lead_id, notification_id, recipient, kind, subject, status, attempts,
     next_attempt_at, created_at, sent_at)
   SELECT id, id, id, 'owner@example.com', 'owner-lead', 'New lead', 'sent', 1, time, time, time
   FROM seed WHERE NOT flagged`,
]

/** Adds leads of every kind from the past year, with their details, search words and sent mail. */
export async function seedLeads(site: Pick<Site, 'openDatabase'>, count: number) {
  const database = site.openDatabase()
  try {
    const already = Number((await database.execute('SELECT count(*) FROM leads')).rows[0]?.[0])
    const random = seededRandom(20_000_003 + already)
    const start = Date.now() - YEAR
    for (let done = 0; done < count; done += BATCH) {
      const leads = Array.from({ length: Math.min(BATCH, count - done) }, (_, index) => {
        const number = done + index
        return makeLead(already + number, start + Math.floor((YEAR * number) / count), random)
      })
      const fields = Object.keys(leads[0] ?? {}).map((name) => `value ->> '${name}' AS ${name}`)
      const seed = `CREATE TEMP TABLE seed AS SELECT ${fields.join()} FROM json_each(?)`
      await database.batch([{ sql: seed, args: [JSON.stringify(leads)] }, ...INSERTS], 'write')
      await database.execute('DROP TABLE seed')
    }
    await database.execute('PRAGMA wal_checkpoint(TRUNCATE)')
  } finally {
    database.close()
  }
}
