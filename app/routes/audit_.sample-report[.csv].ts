import type { LoaderFunctionArgs } from '@remix-run/node'
import { findingsCsv } from '~/features/care/reports/findings-csv.server'
import { sampleReport } from '~/features/marketing/sample/sample-report.server'

export const loader = ({ request, context }: LoaderFunctionArgs) =>
  findingsCsv(sampleReport(), { signal: request.signal, drained: context.drained })
