import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { addCustomer } from '~/features/admin/customer/change-customer.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { customerPath, CUSTOMERS_PATH } from '~/features/admin/paths'
import { readFormData } from '~/platform/http/body.server'
import { seeOther } from '~/platform/http/redirect.server'

export const loader = forStaff(() => seeOther(CUSTOMERS_PATH))

export async function action({ request }: ActionFunctionArgs) {
  await requireStaff(request, CUSTOMERS_PATH)
  const userId = String((await readFormData(request)).get('user'))
  return seeOther(customerPath(await addCustomer(userId)))
}
