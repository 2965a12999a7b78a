import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { leadPath } from '~/features/admin/paths'
import { eraseCaller } from '~/features/personal-data/erase/erase.server'
import { successNotice } from '~/platform/http/notice'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { requestLog } from '~/platform/http/request-context.server'

export async function loader({ request, params: { id = '' } }: LoaderFunctionArgs) {
  await requireStaff(request)
  return seeOther(leadPath(id))
}

export async function action({ request, params: { id = '' } }: ActionFunctionArgs) {
  const staff = await requireStaff(request, leadPath(id))
  await eraseCaller(id)
  requestLog(request).info({ staffId: staff.id }, 'A caller was erased')
  return redirectWithNotice('/admin', successNotice('Lead erased'))
}
