import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { leadPath } from '~/features/admin/paths'
import { eraseCaller } from '~/features/personal-data/erase/erase.server'
import { successNotice } from '~/platform/http/notice'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { requestLog } from '~/platform/http/request-context.server'

export const loader = forStaff((_request, id) => seeOther(leadPath(id)))

export async function action({ request, params: { id = '' } }: ActionFunctionArgs) {
  const staff = await requireStaff(request, leadPath(id))
  await eraseCaller(id)
  requestLog(request).info({ staffId: staff.id }, 'A caller was erased')
  return redirectWithNotice('/admin', successNotice('Lead erased'))
}
