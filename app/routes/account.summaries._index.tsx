import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireUser } from '~/features/accounts/session.server'
import { findCustomer, listSummaries } from '~/features/care/summaries/load-summaries.server'
import { SummariesPage } from '~/features/care/summaries/summary-list'
import { organizationOf } from '~/features/organizations/access.server'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta('Monthly Summaries')

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requireUser(request)
  return { months: await listSummaries(await findCustomer(organizationOf(user))) }
}

export default function Summaries() {
  return <SummariesPage {...useLoaderData<typeof loader>()} />
}
