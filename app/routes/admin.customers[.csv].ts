import type { LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { exportCustomers } from '~/features/admin/customers/export-customers.server'
import { readCustomerFilter } from '~/features/admin/customers/find-customers.server'
import { requestLog } from '~/platform/http/request-context.server'

export async function loader({ request }: LoaderFunctionArgs) {
  const staff = await requireStaff(request)
  const filter = readCustomerFilter(request)
  requestLog(request).info({ staffId: staff.id }, 'Customers were exported')
  return exportCustomers(filter)
}
