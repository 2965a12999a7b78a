import { requireUser } from '~/features/accounts/session.server'
import { reportsOf } from '~/features/ownership/access.server'
import { db } from '~/platform/db/client.server'

/** A report of the signed-in user's organization. Anyone else's is a 404. */
export async function requireOwnReport(request: Request, id = '') {
  const user = await requireUser(request)
  const row = await db().report.findFirst({ where: { id, ...reportsOf(user) } })
  if (!row) throw new Response('There is no such report.', { status: 404 })
  return row
}
