import { withDetails } from '~/features/leads/details'
import { db } from '~/platform/db/client.server'
import { searchParam } from '~/platform/http/request-context.server'
import { withQuery } from '~/platform/http/urls'
import { fromNow, MINUTE } from '~/platform/time'
import { COUNT_LIMIT } from '../components/list-controls'
import { rowOf } from '../lead-row.server'
import { badRequest } from '../query.server'
import { replyClock } from '../reply-clock'
import { leadFinder, readFilter, type Cursor } from './find-leads.server'

const PAGE_SIZE = 50
const MAIL_IS_LATE_AFTER = 15 * MINUTE

const encodeCursor = ({ createdAt, id }: Cursor) => `${createdAt.getTime()}_${id}`

function decodeCursor(text: string | null) {
  if (!text) return undefined
  const [, time, id] = /^(\d{1,14})_([\w-]{1,64})$/.exec(text) ?? []
  if (!id) throw badRequest('This link to a page of the inbox is damaged. Open the inbox afresh.')
  return { createdAt: new Date(Number(time)), id }
}

async function countUnanswered() {
  const find = await leadFinder()
  const count = async (status: 'new' | 'overdue' | 'due') =>
    (await find({ status }, { toward: 'older', limit: COUNT_LIMIT })).length
  return {
    new: await count('new'),
    overdue: await count('overdue'),
    due: await count('due'),
    spam: await db().lead.count({
      where: { flagged: true, staffStatus: 'new' },
      orderBy: { createdAt: 'desc' },
      take: COUNT_LIMIT,
    }),
  }
}

/** The customers' messages whose clocks run, and the clock of the one that is due first. */
async function waitingCustomers() {
  const [waiting] = await db().$queryRaw<{ count: bigint; urgent: bigint; due: string | null }[]>`
    SELECT count(*) AS count, count(*) FILTER (WHERE is_urgent) AS urgent, min(reply_due_at) AS due
    FROM enquiries WHERE reply_due_at IS NOT NULL AND answered_at IS NULL`
  const clock = waiting?.due && replyClock({ replyDueAt: new Date(waiting.due), answeredAt: null })
  return clock ? { count: Number(waiting.count), urgent: Number(waiting.urgent), clock } : null
}

/** Reads only the mail that was queued first. */
async function isMailLate() {
  const [late] = await db().$queryRaw<unknown[]>`
    SELECT 1 FROM outbox
    WHERE rowid = (SELECT min(rowid) FROM outbox WHERE status = 'waiting')
      AND created_at < ${fromNow(-MAIL_IS_LATE_AFTER)}`
  return Boolean(late)
}

export async function loadInbox(request: Request) {
  const filter = readFilter(request)
  const toward = searchParam(request, 'newer') ? 'newer' : 'older'
  const past = decodeCursor(searchParam(request, toward))

  const find = await leadFinder(filter.q)
  const ids = await find(filter, { toward, past, limit: PAGE_SIZE + 1 })
  const leads = await db().lead.findMany({
    where: { id: { in: ids.slice(0, PAGE_SIZE) } },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    include: withDetails,
  })

  const inSpam = { ...filter, status: 'spam' as const }
  const hasSpamMatch =
    filter.q &&
    filter.status !== 'spam' &&
    (await find(inSpam, { toward: 'older', limit: 1 })).length > 0

  function pageBeyond(side: typeof toward, edge: Cursor | undefined) {
    const exists = side === toward ? ids.length > PAGE_SIZE : Boolean(past)
    // A page that has emptied has no cursor, so its link leads to the first page.
    return exists ? withQuery('/admin', { ...filter, [side]: edge && encodeCursor(edge) }) : null
  }

  return {
    filter,
    leads: leads.map(rowOf),
    newer: pageBeyond('newer', leads[0]),
    older: pageBeyond('older', leads.at(-1)),
    spamMatches: hasSpamMatch ? withQuery('/admin', inSpam) : null,
    counts: await countUnanswered(),
    waiting: await waitingCustomers(),
    isMailLate: await isMailLate(),
  }
}

export type Inbox = Awaited<ReturnType<typeof loadInbox>>
