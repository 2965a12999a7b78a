import { Prisma } from '~/platform/db/generated/client'
import { DAY, fromNow } from '~/platform/time'
import { OVERDUE_AFTER } from '../display-status'
import { planSearch } from '../search/plan-search.server'
import type { Filter } from './filter.server'

const { sql } = Prisma

/** Keyset pagination: unlike an offset it is one index seek, and new leads do not shift it. */
export type Cursor = { createdAt: Date; id: string }

export type Slice = { limit: number; toward: 'older' | 'newer'; past?: Cursor }

function statusConditions(status: Filter['status']) {
  if (status === 'spam') return [sql`l.flagged = 1`]
  const conditions = [sql`l.flagged = 0`]
  if (status) conditions.push(sql`l.staff_status = ${status === 'overdue' ? 'new' : status}`)
  return conditions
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

/** Returns a builder of the query for one page of ids, starting next to the cursor. */
export async function leadQuery(filter: Partial<Filter>) {
  const search = await planSearch(filter.q)
  return (slice: Slice) => {
    const conditions = [
      ...statusConditions(filter.status),
      ...(filter.source ? [sql`l.kind = ${filter.source}`] : []),
      ...timeConditions(filter, slice),
      ...search.conditions,
    ]
    const order = slice.toward === 'older' ? sql`DESC` : sql`ASC`
    return sql`
      SELECT l.id FROM ${search.source} WHERE ${Prisma.join(conditions, ' AND ')}
      ORDER BY l.created_at ${order}, l.id ${order} LIMIT ${slice.limit}`
  }
}
