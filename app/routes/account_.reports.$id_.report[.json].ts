import type { LoaderFunctionArgs } from '@remix-run/node'
import { requireOwnReport } from '~/features/care/reports/report-access.server'
import { contentOf, reportFile } from '~/features/care/reports/stored-report.server'

export async function loader({ request, params }: LoaderFunctionArgs) {
  return reportFile(contentOf(await requireOwnReport(request, params.id, '/report.json')))
}
