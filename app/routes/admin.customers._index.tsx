import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { CustomersPage } from '~/features/admin/customers/customers-page'
import { loadCustomers } from '~/features/admin/customers/load-customers.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Customers')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireStaff(request)
  return json(await loadCustomers(request))
}

export default withLoaderData<typeof loader>(CustomersPage)
