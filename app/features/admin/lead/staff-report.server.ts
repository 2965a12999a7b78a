import { db } from '~/platform/db/client.server'
import { customerPath, leadPath } from '../paths'

/** By id, not by the customer's link, which expires and is stored only as a hash. */
export async function reportForStaff(id: string) {
  const row = await db().report.findUnique({ where: { id }, include: { site: true } })
  if (!row) throw new Response('No such report', { status: 404 })
  const parent = row.leadId
    ? { label: 'Lead', href: leadPath(row.leadId) }
    : { label: 'Customer', href: customerPath(row.site.organizationId ?? '') }
  return { parent, row }
}
