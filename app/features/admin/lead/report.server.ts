import { contentOf } from '~/features/audit/report/stored-report.server'
import { db } from '~/platform/db/client.server'

/** By id, not by the customer's link, which expires and is stored only as a hash. */
export async function reportForStaff(id: string) {
  const row = await db().report.findUnique({ where: { id } })
  if (!row) throw new Response('No such report', { status: 404 })
  return { id, leadId: row.leadId, report: contentOf(row) }
}
