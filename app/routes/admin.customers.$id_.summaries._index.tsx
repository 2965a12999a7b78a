import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireStaff } from '~/features/accounts/session.server'
import { AdminPage } from '~/features/admin/components/admin-page'
import { Empty } from '~/features/admin/components/panel'
import { customerPath } from '~/features/admin/paths'
import { staffSummariesPath } from '~/features/care/paths'
import { listSummaries, requireCustomer } from '~/features/care/summaries/load-summaries.server'
import { SummaryList } from '~/features/care/summaries/summary-list'
import { truncate } from '~/platform/text'
import { ActionLink } from '~/ui/elements/links'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta<typeof loader>(({ name }) => `Summaries: ${truncate(name, 36)}`)

export async function loader({ request, params: { id = '' } }: LoaderFunctionArgs) {
  await requireStaff(request)
  const customer = await requireCustomer({ id })
  return { id, name: customer.name, months: await listSummaries(customer) }
}

export default function CustomerSummaries() {
  const { id, name, months } = useLoaderData<typeof loader>()
  const back = <ActionLink href={customerPath(id)}>Open the customer’s page</ActionLink>
  return (
    <AdminPage section="Customers" title={`Summaries for ${name}`} action={back}>
      {months.length > 0 ? (
        <SummaryList months={months} path={staffSummariesPath(id)} />
      ) : (
        <Empty>No summary yet. The first one starts when a site is added to a plan.</Empty>
      )}
    </AdminPage>
  )
}
