import type { LoaderFunctionArgs } from '@remix-run/node'
import { findingsCsv } from '~/features/audit/report/findings-csv.server'
import { requireOwnReport } from '~/features/audit/report/report-access.server'
import { contentOf } from '~/features/audit/report/stored-report.server'

export async function loader({ request, context, params }: LoaderFunctionArgs) {
  const download = { signal: request.signal, drained: context.drained }
  return findingsCsv(contentOf(await requireOwnReport(request, params.id, '/report.csv')), download)
}
