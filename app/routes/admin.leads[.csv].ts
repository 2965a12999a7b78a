import type { LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { exportLeads } from '~/features/admin/export/export-leads.server'
import { readFilter } from '~/features/admin/inbox/find-leads.server'
import { requestLog } from '~/platform/http/request-context.server'

export async function loader({ request }: LoaderFunctionArgs) {
  const staff = await requireStaff(request)
  const filter = readFilter(request)
  requestLog(request).info({ staffId: staff.id }, 'Leads were exported')
  return exportLeads(filter)
}
