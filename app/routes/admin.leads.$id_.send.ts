import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { leadPath } from '~/features/admin/paths'
import {
  sendConfirmationAgain,
  sendReportAgain,
} from '~/features/admin/send-again/send-again.server'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'

export const loader = forStaff((_request, id) => seeOther(leadPath(id)))

export async function action({ request, params: { id = '' } }: ActionFunctionArgs) {
  const { email } = await requireStaff(request, leadPath(id))
  const report = (await readFormData(request)).get('report')
  const sending = report ? sendReportAgain(String(report), email) : sendConfirmationAgain(id, email)
  return redirectWithNotice(leadPath(id), await sending)
}
