import type { LoaderFunctionArgs } from '@remix-run/node'
import { requireOwnReport } from '~/features/audit/report/report-access.server'
import { contentOf, reportFile } from '~/features/audit/report/stored-report.server'

export async function loader({ request, params }: LoaderFunctionArgs) {
  return reportFile(contentOf(await requireOwnReport(request, params.id, '/report.json')))
}
