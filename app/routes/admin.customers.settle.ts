import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { CUSTOMERS_PATH } from '~/features/admin/paths'
import { settleByHand } from '~/features/billing/reversal/tasks.server'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { requestLog } from '~/platform/http/request-context.server'

export const loader = forStaff(() => seeOther(CUSTOMERS_PATH))

export async function action({ request }: ActionFunctionArgs) {
  const staff = await requireStaff(request, CUSTOMERS_PATH)
  const checkoutId = String((await readFormData(request)).get('checkout'))
  const notice = await settleByHand(checkoutId)
  requestLog(request).info({ staffId: staff.id, checkoutId }, notice.title)
  return redirectWithNotice(CUSTOMERS_PATH, notice)
}
