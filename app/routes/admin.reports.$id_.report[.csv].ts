import type { LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { reportForStaff } from '~/features/admin/lead/staff-report.server'
import { findingsCsv } from '~/features/care/reports/findings-csv.server'
import { contentOf } from '~/features/care/reports/stored-report.server'

export async function loader({ request, params: { id = '' } }: LoaderFunctionArgs) {
  await requireStaff(request)
  return findingsCsv(contentOf((await reportForStaff(id)).row))
}
