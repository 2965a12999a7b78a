import type { LoaderFunctionArgs } from '@remix-run/node'
import { sampleReport } from '~/features/audit/sample/sample-report.server'
import { findingsCsv } from '~/features/care/reports/findings-csv.server'

export const loader = ({ request, context }: LoaderFunctionArgs) =>
  findingsCsv(sampleReport(), { signal: request.signal, drained: context.drained })
