import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData, useLocation } from '@remix-run/react'
import { ReportPage } from '~/features/audit/report/page/report-page'
import { requireOwnReport } from '~/features/audit/report/report-access.server'
import { readableReport } from '~/features/audit/report/stored-report.server'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({ title: 'Audit Report', noindex: true })

export async function loader({ request, params }: LoaderFunctionArgs) {
  return { report: await readableReport(await requireOwnReport(request, params.id)) }
}

export default function AccountReport() {
  return (
    <ReportPage
      report={useLoaderData<typeof loader>().report}
      filePath={`${useLocation().pathname}/report`}
      trail={[{ label: 'Account', href: '/account' }, 'Report']}
    />
  )
}
