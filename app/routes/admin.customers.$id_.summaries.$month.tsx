import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireStaff } from '~/features/accounts/session.server'
import { customerPath } from '~/features/admin/paths'
import { staffSummariesPath } from '~/features/care/paths'
import { loadSummary, requireCustomer } from '~/features/care/summaries/load-summaries.server'
import { SummaryPage } from '~/features/care/summaries/page/summary-page'
import { searchParam } from '~/platform/http/request-context.server'
import { formatMonth } from '~/platform/time'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta<typeof loader>(
  ({ summary }) => `Care Summary for ${formatMonth(summary.month)}`,
)

export async function loader({ request, params: { id = '', month } }: LoaderFunctionArgs) {
  await requireStaff(request)
  const customer = await requireCustomer({ id })
  return { id, ...(await loadSummary(customer, month, searchParam(request, 'from'))) }
}

export default function CustomerSummary() {
  const { id, ...data } = useLoaderData<typeof loader>()
  const above = [
    { label: 'Back office', href: '/admin' },
    { label: 'Customer', href: customerPath(id) },
    { label: 'Summaries', href: staffSummariesPath(id) },
  ]
  return <SummaryPage {...data} trail={[...above, formatMonth(data.summary.month)]} />
}
