import {
  customerMessages,
  statusRules,
  type LeadCondition,
} from '~/features/leads/lead-status.server'
import { isDue } from '~/features/leads/next-steps/due.server'
import { db } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'
import { DAY } from '~/platform/time'
import { sources, viewLabels, type View } from '../labels'
import { choiceParam, dayParam, searchText } from '../query.server'
import { planSearch } from '../search/plan-search.server'
import { spellingsOf } from '../search/words'

const views = Object.keys(viewLabels) as View[]

/** The inbox and its export read the same parameters. */
export const readFilter = (request: Request) => ({
  q: searchText(request),
  status: choiceParam(request, 'status', views),
  source: choiceParam(request, 'source', sources),
  from: dayParam(request, 'from'),
  to: dayParam(request, 'to'),
})

export type Filter = ReturnType<typeof readFilter>

const { sql } = Prisma

/** Keyset pagination: unlike an offset it is one index seek, and new leads do not shift it. */
export type Cursor = { createdAt: Date; id: string }

type Slice = { limit: number; toward: 'older' | 'newer'; past?: Cursor }

/** A lead is in the view if it meets any one of these. */
function viewConditions(status: Filter['status']): LeadCondition[] {
  if (status === 'due') return [{ where: isDue(), isRare: true }]
  return !status || status === 'spam' ? [{ where: sql`TRUE` }] : statusRules[status].conditions()
}

function filterConditions({ source, from, to }: Partial<Filter>, { toward, past }: Slice) {
  const beyond = toward === 'older' ? sql`<` : sql`>`
  // SQLite seeks by one bound at each end, and the `+` makes that the cursor.
  const time = (end: typeof toward) =>
    past && end === toward ? sql`+l.created_at` : sql`l.created_at`
  return [
    past && sql`(l.created_at, l.id) ${beyond} (${past.createdAt}, ${past.id})`,
    from && sql`${time('newer')} >= ${new Date(from)}`,
    to && sql`${time('older')} < ${new Date(Date.parse(to) + DAY)}`,
    source && sql`l.kind = ${source === 'customer' ? 'enquiry' : source}`,
    source === 'customer' && sql`l.id IN (${customerMessages})`,
  ].filter((condition) => typeof condition === 'object')
}

/** The query for one page of ids, starting next to the cursor. A lead may match any one search. */
export function leadQuery(filter: Partial<Filter>, searches: LeadCondition[], slice: Slice) {
  const order = slice.toward === 'older' ? sql`DESC` : sql`ASC`
  const onePage = sql`ORDER BY created_at ${order}, id ${order} LIMIT ${slice.limit}`
  // A page of each alternative, merged. With an OR, SQLite could walk the whole inbox to fill one.
  const pages = viewConditions(filter.status).flatMap((view) =>
    searches.map((search) => {
      // It would do so for rare leads too. The `+` keeps it off the inbox's indexes.
      const flagged = view.isRare || search.isRare ? sql`+l.flagged` : sql`l.flagged`
      const where = Prisma.join(
        [view.where, search.where, ...filterConditions(filter, slice)],
        ' AND ',
      )
      return sql`SELECT * FROM (SELECT id, created_at FROM leads l
        WHERE ${flagged} = ${Number(filter.status === 'spam')} AND ${where} ${onePage})`
    }),
  )
  return sql`SELECT id FROM (${Prisma.join(pages, ' UNION ')}) ${onePage}`
}

/** Plans a search once, and returns a function that finds ids among its matches. */
export async function leadFinder(q = '') {
  const searches: LeadCondition[] = []
  for (const spelling of spellingsOf(q)) searches.push(await planSearch(spelling))
  return async (filter: Partial<Filter>, slice: Slice) => {
    const found = await db().$queryRaw<{ id: string }[]>(leadQuery(filter, searches, slice))
    return found.map(({ id }) => id)
  }
}
