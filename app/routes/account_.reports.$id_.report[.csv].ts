import type { LoaderFunctionArgs } from '@remix-run/node'
import { findingsCsv } from '~/features/care/reports/findings-csv.server'
import { requireOwnReport } from '~/features/care/reports/report-access.server'
import { contentOf } from '~/features/care/reports/stored-report.server'

export async function loader({ request, params }: LoaderFunctionArgs) {
  return findingsCsv(contentOf(await requireOwnReport(request, params.id, '/report.csv')))
}
