import { useLoaderData } from '@remix-run/react'
import { ReportPage } from '~/features/audit/report/page/report-page'
import { sampleReport } from '~/features/marketing/sample/sample-report.server'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'Sample WordPress Audit Report',
  description:
    'See what the free audit delivers: a grade, security and WCAG 2.2 findings with their fixes, and a dated remediation plan.',
})

export const loader = () => ({ report: sampleReport() })

export default function SampleReport() {
  return (
    <ReportPage
      report={useLoaderData<typeof loader>().report}
      filePath="/audit/sample-report"
      trail={[{ label: 'Audit', href: '/audit' }, 'Sample report']}
      isSample
    />
  )
}
