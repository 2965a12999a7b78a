// Who may open a report: its organization's members and staff, signed in, or else whoever has its link.
import { requireUser } from '~/features/accounts/session.server'
import { reportsOf } from '~/features/organizations/access.server'
import { REPORT } from '~/features/organizations/site-tokens.server'
import { db } from '~/platform/db/client.server'
import { seeOther } from '~/platform/http/redirect.server'
import { findToken } from '~/platform/security/tokens.server'

export const accountReportPath = (id: string) => `/account/reports/${encodeURIComponent(id)}`
export const staffReportPath = (id: string) => `/admin/reports/${encodeURIComponent(id)}`

/** Which of a report's addresses was asked for, so that a redirect leads to the same one. */
type File = '' | '/report.json' | '/report.csv'

/** A report of the signed-in user's organization, or null. */
export async function findOwnReport(request: Request, id = '', file: File = '') {
  const user = await requireUser(request)
  const row = await db().report.findFirst({ where: { id, ...reportsOf(user) } })
  // wp-admin links here, and staff often run a customer's site.
  if (!row && user.isStaff) throw seeOther(staffReportPath(id) + file)
  return row
}

export async function requireOwnReport(request: Request, id: string | undefined, file: File) {
  const row = await findOwnReport(request, id, file)
  if (!row) throw new Response('There is no such report.', { status: 404 })
  return row
}

/** Once its site is an organization's, a link leads to the page that needs a sign-in. */
export async function reportByLink(secret: string, file: File = '') {
  const token = await findToken(db(), REPORT, secret)
  const where = { id: token?.data ?? '' }
  const row = token && (await db().report.findUnique({ where, include: { site: true } }))
  if (!token || !row) return { state: 'unknown' } as const
  const { organizationId, leadId } = row.site
  if (organizationId) throw seeOther(accountReportPath(row.id) + file)
  if (!leadId || (token.leadId ?? leadId) !== leadId) return { state: 'unknown' } as const
  if (token.isExpired) return { state: 'expired', id: row.id } as const
  return { state: 'open', row } as const
}
