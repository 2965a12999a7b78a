import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireStaff } from '~/features/accounts/session.server'
import { reportForStaff } from '~/features/admin/lead/staff-report.server'
import { StaffWarnings } from '~/features/admin/warnings/staff-warnings'
import { ReportPage } from '~/features/audit/report/page/report-page'
import { shownReport } from '~/features/care/reports/stored-report.server'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta('Audit Report')

export async function loader({ request, params: { id = '' } }: LoaderFunctionArgs) {
  await requireStaff(request)
  const { parent, row } = await reportForStaff(id)
  return json({ id, parent, report: await shownReport(row) })
}

export default function Report() {
  const { id, parent, report } = useLoaderData<typeof loader>()
  return (
    <ReportPage
      report={report}
      filePath={`/admin/reports/${id}/report`}
      trail={[{ label: 'Back office', href: '/admin' }, parent, 'Report']}
      warnings={<StaffWarnings />}
    />
  )
}
