import type { LoaderFunctionArgs } from '@remix-run/node'
import { findingsCsv } from '~/features/care/reports/findings-csv.server'
import { reportByLink } from '~/features/care/reports/report-access.server'
import { contentOf } from '~/features/care/reports/stored-report.server'
import { seeOther } from '~/platform/http/redirect.server'

export async function loader({ request, context, params: { token = '' } }: LoaderFunctionArgs) {
  const link = await reportByLink(token, '/report.csv')
  const download = { signal: request.signal, drained: context.drained }
  if (link.state === 'open') return findingsCsv(contentOf(link.row), download)
  return seeOther(`/reports/${encodeURIComponent(token)}`)
}
