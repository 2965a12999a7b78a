import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData, useLocation } from '@remix-run/react'
import { ReportPage } from '~/features/audit/report/page/report-page'
import { NotYourReportPage } from '~/features/care/reports/expired-link-page'
import { findOwnReport } from '~/features/care/reports/report-access.server'
import { readableReport } from '~/features/care/reports/stored-report.server'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta<typeof loader>(({ report }) =>
  report ? 'Audit Report' : 'Report Not Found',
)

export async function loader({ request, params }: LoaderFunctionArgs) {
  const row = await findOwnReport(request, params.id)
  return json({ report: row && (await readableReport(row)) }, { status: row ? 200 : 404 })
}

export default function AccountReport() {
  const { report } = useLoaderData<typeof loader>()
  const { pathname } = useLocation()
  if (!report) return <NotYourReportPage />
  return (
    <ReportPage
      report={report}
      filePath={`${pathname}/report`}
      trail={[{ label: 'Account', href: '/account' }, 'Report']}
    />
  )
}
