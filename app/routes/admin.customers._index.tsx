import { CustomersPage } from '~/features/admin/customers/customers-page'
import { loadCustomers } from '~/features/admin/customers/load-customers.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Customers')

export const loader = forStaff(loadCustomers)

export default withLoaderData<typeof loader>(CustomersPage)
