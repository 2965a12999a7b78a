import type { LoaderFunctionArgs } from '@remix-run/node'
import { findingsCsv } from '~/features/care/reports/findings-csv.server'
import { reportByLink } from '~/features/care/reports/report-access.server'
import { contentOf } from '~/features/care/reports/stored-report.server'
import { seeOther } from '~/platform/http/redirect.server'

export async function loader({ params: { token = '' } }: LoaderFunctionArgs) {
  const link = await reportByLink(token, '/report.csv')
  if (link.state === 'open') return findingsCsv(contentOf(link.row))
  return seeOther(`/reports/${encodeURIComponent(token)}`)
}
