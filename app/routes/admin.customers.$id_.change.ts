import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { changeCustomer } from '~/features/admin/customer/change-customer.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { customerPath } from '~/features/admin/paths'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { requestLog } from '~/platform/http/request-context.server'

export const loader = forStaff((_request, id) => seeOther(customerPath(id)))

export async function action({ request, params: { id = '' } }: ActionFunctionArgs) {
  const staff = await requireStaff(request, customerPath(id))
  const notice = await changeCustomer(id, await readFormData(request))
  requestLog(request).info({ staffId: staff.id, organizationId: id }, notice.title)
  return redirectWithNotice(customerPath(id), notice)
}
