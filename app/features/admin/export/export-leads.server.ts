import { withDetails, type DetailedLead } from '~/features/leads/details'
import { db } from '~/platform/db/client.server'
import { csvDownload } from '~/platform/http/csv-download.server'
import { dayOf } from '~/platform/time'
import { leadFinder, type Cursor, type Filter } from '../inbox/find-leads.server'
import { cellsOf, EXPORTED_EVENTS, headings } from './columns.server'

const BATCH = 200

/** An email that opted in with one request is opted in on each, so that its rows cannot disagree. */
async function showLastAnswers(leads: DetailedLead[]) {
  const without = leads.flatMap(({ auditRequest }) =>
    auditRequest?.optedIn === false ? auditRequest : [],
  )
  if (without.length === 0) return
  const consents = await db().lead.findMany({
    where: {
      email: { in: without.map(({ email }) => email) },
      // With `false` and this many emails, SQLite would read every lead by the inbox's index.
      flagged: { not: true },
      auditRequest: { optedIn: true },
    },
    select: { email: true },
  })
  for (const request of without)
    request.optedIn = consents.some(({ email }) => email === request.email)
}

/** Newest first. It holds no transaction between batches. */
async function* leadRows(filter: Filter) {
  const find = await leadFinder(filter.q)
  let past: Cursor | undefined
  for (;;) {
    const ids = await find(filter, { toward: 'older', past, limit: BATCH })
    if (ids.length === 0) return
    const leads = await db().lead.findMany({
      where: { id: { in: ids } },
      orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
      include: {
        ...withDetails,
        events: {
          where: { type: { in: EXPORTED_EVENTS } },
          select: { type: true, text: true, actor: true },
          orderBy: { createdAt: 'asc' },
        },
      },
    })
    await showLastAnswers(leads)
    yield leads.map(cellsOf)
    past = leads.at(-1) ?? past
  }
}

export function exportLeads(filter: Filter) {
  const filename = `leads-${dayOf(new Date())}.csv`
  return csvDownload(filename, headings, leadRows(filter))
}
