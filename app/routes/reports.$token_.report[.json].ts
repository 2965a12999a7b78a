import type { LoaderFunctionArgs } from '@remix-run/node'
import { reportByLink } from '~/features/care/reports/report-access.server'
import { contentOf, reportFile } from '~/features/care/reports/stored-report.server'
import { seeOther } from '~/platform/http/redirect.server'

export async function loader({ params: { token = '' } }: LoaderFunctionArgs) {
  const link = await reportByLink(token, '/report.json')
  if (link.state === 'open') return reportFile(contentOf(link.row))
  return seeOther(`/reports/${encodeURIComponent(token)}`)
}
