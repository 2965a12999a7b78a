import { isDue } from '~/features/leads/next-steps/due.server'
import { db } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'
import { DAY, fromNow } from '~/platform/time'
import { OVERDUE_AFTER } from '../display-status'
import { sources, viewLabels, type View } from '../labels'
import { choiceParam, dayParam, searchText } from '../query.server'
import { planSearch, type SearchPlan } from '../search/plan-search.server'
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

/**
 * A lead has the status if it meets every condition of any one list. A `+` keeps SQLite off that
 * column's indexes: with no statistics it cannot know that few leads are paid.
 */
function statusConditions(status: Filter['status']) {
  if (status === 'spam') return [[sql`l.flagged = 1`]]
  if (status === 'due') return [[isDue()]]
  if (!status) return [[sql`l.flagged = 0`]]
  const marked = [
    sql`l.flagged = 0`,
    sql`l.staff_status = ${status === 'overdue' ? 'new' : status}`,
  ]
  if (status !== 'won') return [[...marked, sql`+l.paid_at IS NULL`]]
  // A range, because for IS NOT NULL SQLite reads the table instead of the index.
  return [marked, [sql`+l.flagged = 0`, sql`l.paid_at >= ${new Date(0)}`]]
}

/** SQLite seeks by one bound at each end, so it is given only the tightest. */
function timeConditions({ status, from, to }: Partial<Filter>, { toward, past }: Slice) {
  const earliest = [from && Date.parse(from), toward === 'newer' && past?.createdAt.getTime()]
  const latest = [
    to && Date.parse(to) + DAY - 1,
    status === 'overdue' && fromNow(-OVERDUE_AFTER).getTime(),
    toward === 'older' && past?.createdAt.getTime(),
  ]
  const [starts = [], ends = []] = [earliest, latest].map((times) =>
    times.filter((time) => typeof time === 'number'),
  )
  const beyond = toward === 'older' ? sql`<` : sql`>`
  return [
    starts.length > 0 && sql`l.created_at >= ${new Date(Math.max(...starts))}`,
    ends.length > 0 && sql`l.created_at <= ${new Date(Math.min(...ends))}`,
    past && sql`(l.created_at != ${past.createdAt} OR l.id ${beyond} ${past.id})`,
  ].filter((condition) => typeof condition === 'object')
}

function sourceConditions(source: Filter['source']) {
  if (source !== 'customer') return source ? [sql`l.kind = ${source}`] : []
  return [
    sql`l.kind = 'enquiry'`,
    sql`l.id IN (SELECT id FROM enquiries WHERE reply_due_at >= ${new Date(0)})`,
  ]
}

/** A customer's message can be overdue sooner than other leads. Few are, so they are found by id. */
const pastDueConditions = (filter: Partial<Filter>, slice: Slice) => [
  sql`+l.flagged = 0`,
  sql`l.id IN (SELECT id FROM enquiries WHERE reply_due_at <= ${new Date()} AND answered_at IS NULL)`,
  ...timeConditions({ ...filter, status: 'new' }, slice),
]

/** The query for one page of ids, starting next to the cursor. A lead may match any one search. */
export function leadQuery(filter: Partial<Filter>, searches: SearchPlan[], slice: Slice) {
  const order = slice.toward === 'older' ? sql`DESC` : sql`ASC`
  const onePage = sql`ORDER BY created_at ${order}, id ${order} LIMIT ${slice.limit}`
  const alternatives = [
    ...statusConditions(filter.status).map((one) => [...one, ...timeConditions(filter, slice)]),
    ...(filter.status === 'overdue' ? [pastDueConditions(filter, slice)] : []),
  ]
  const narrowing = sourceConditions(filter.source)
  // A page of each alternative, merged. With an OR, SQLite could walk the whole inbox to fill one.
  const pages = alternatives.flatMap((status) =>
    searches.map(({ source, conditions }) => {
      const where = Prisma.join([...status, ...narrowing, ...conditions], ' AND ')
      return sql`SELECT * FROM (
        SELECT l.id AS id, l.created_at AS created_at FROM ${source} WHERE ${where} ${onePage})`
    }),
  )
  return sql`SELECT id FROM (${Prisma.join(pages, ' UNION ')}) ${onePage}`
}

/** Plans a search once, and returns a function that finds ids among its matches. */
export async function leadFinder(q = '') {
  const searches: SearchPlan[] = []
  for (const spelling of spellingsOf(q)) searches.push(await planSearch(spelling))
  return async (filter: Partial<Filter>, slice: Slice) => {
    const found = await db().$queryRaw<{ id: string }[]>(leadQuery(filter, searches, slice))
    return found.map(({ id }) => id)
  }
}
