import { leadsOwnedBy } from '~/features/accounts/owned-leads.server'
import { requireUser } from '~/features/accounts/session.server'
import { db } from '~/platform/db/client.server'
import { contentOf } from './stored-report.server'

/** The signed-in user's own report. Anyone else's is a 404. */
export async function requireOwnReport(request: Request, id = '') {
  const user = await requireUser(request)
  const row = await db().report.findFirst({ where: { id, lead: leadsOwnedBy(user) } })
  if (!row) throw new Response('There is no such report.', { status: 404 })
  return contentOf(row)
}
