import type { LoaderFunctionArgs } from '@remix-run/node'
import { requireUser } from '~/features/accounts/session.server'
import { findCustomer, listSummaries } from '~/features/care/summaries/load-summaries.server'
import { SummariesPage } from '~/features/care/summaries/summary-list'
import { organizationOf } from '~/features/organizations/access.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Monthly Summaries')

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requireUser(request)
  return { months: await listSummaries(await findCustomer(organizationOf(user))) }
}

export default withLoaderData<typeof loader>(SummariesPage)
