import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireStaff } from '~/features/accounts/session.server'
import { CustomersPage } from '~/features/admin/customers/customers-page'
import { loadCustomers } from '~/features/admin/customers/load-customers.server'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta('Customers')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireStaff(request)
  return json(await loadCustomers(request))
}

export default function Customers() {
  return <CustomersPage {...useLoaderData<typeof loader>()} />
}
