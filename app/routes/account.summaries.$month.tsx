import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { ACCOUNT_CRUMB } from '~/features/accounts/paths'
import { requireUser } from '~/features/accounts/session.server'
import { SUMMARIES_PATH } from '~/features/care/paths'
import { loadSummary, requireCustomer } from '~/features/care/summaries/load-summaries.server'
import { SummaryPage } from '~/features/care/summaries/page/summary-page'
import { organizationOf } from '~/features/organizations/access.server'
import { searchParam } from '~/platform/http/request-context.server'
import { formatMonth } from '~/platform/time'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta<typeof loader>(
  ({ summary }) => `Care Summary for ${formatMonth(summary.month)}`,
)

export async function loader({ request, params }: LoaderFunctionArgs) {
  const user = await requireUser(request)
  return loadSummary(
    await requireCustomer(organizationOf(user)),
    params.month,
    searchParam(request, 'from'),
  )
}

export default function MonthlySummary() {
  const data = useLoaderData<typeof loader>()
  const list = { label: 'Summaries', href: SUMMARIES_PATH }
  return <SummaryPage {...data} trail={[ACCOUNT_CRUMB, list, formatMonth(data.summary.month)]} />
}
