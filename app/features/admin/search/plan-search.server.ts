import type { LeadCondition } from '~/features/leads/lead-status.server'
import { countRows, db } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'
import { normalizeEmail } from '~/platform/forms/email'
import { log } from '~/platform/logging/log.server'
import { indexSomeLeads } from './index-leads.server'
import { wordsOf } from './words'

const MAX_WORDS = 8

/** Below this many matches, sorting them is faster than scanning the inbox in order. */
const RARE = 2500

const beginsWith = (start: string) =>
  Prisma.sql`word >= ${start} AND word < ${`${start}\u{10ffff}`}`

const hasWord = (id: Prisma.Sql, start: string) =>
  Prisma.sql`EXISTS (SELECT 1 FROM lead_words WHERE lead_id = ${id} AND ${beginsWith(start)})`

/** With those of each account that has or had the email, so that one person is found under both. */
function leadsOfEmail(email: string) {
  const accounts = Prisma.sql`
    SELECT id FROM users WHERE email = ${email}
    UNION SELECT user_id FROM earlier_emails WHERE email = ${email}`
  return Prisma.sql`
    SELECT id FROM leads WHERE email = ${email}
    UNION SELECT id FROM leads WHERE user_id IN (${accounts})
    UNION SELECT id FROM leads WHERE person_id IN (${accounts})`
}

async function frequencyOf(word: string) {
  const matches = Prisma.sql`SELECT 1 FROM lead_words WHERE ${beginsWith(word)} LIMIT ${RARE}`
  return { word, count: await countRows(matches) }
}

/** Every word of the text must begin a word of the lead. A known email matches exactly. */
export async function planSearch(text: string | undefined): Promise<LeadCondition> {
  if (!text) return { where: Prisma.sql`TRUE` }

  const email = normalizeEmail(text)
  const ids = email && leadsOfEmail(email)
  if (ids && (await db().$queryRaw<unknown[]>`${ids} LIMIT 1`).length > 0) {
    return { where: Prisma.sql`l.id IN (${ids})`, isRare: true }
  }

  await indexSomeLeads().catch((error: unknown) =>
    log().warn({ error }, 'The newest leads could not be added to the search index'),
  )
  const words = await Promise.all(wordsOf(text).slice(0, MAX_WORDS).map(frequencyOf))
  const [rarest, ...others] = words.sort((a, b) => a.count - b.count)
  if (!rarest) return { where: Prisma.sql`FALSE`, isRare: true }
  if (rarest.count >= RARE) {
    const conditions = words.map(({ word }) => hasWord(Prisma.sql`l.id`, word))
    return { where: Prisma.join(conditions, ' AND ') }
  }

  const rest = others.map(({ word }) => hasWord(Prisma.sql`w.lead_id`, word))
  const matches = Prisma.join([beginsWith(rarest.word), ...rest], ' AND ')
  return {
    where: Prisma.sql`l.id IN (SELECT lead_id FROM lead_words w WHERE ${matches})`,
    isRare: true,
  }
}
