import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { releaseLead } from '~/features/admin/lead/follow-up.server'
import { leadPath } from '~/features/admin/paths'
import { successNotice } from '~/platform/http/notice'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'

export const loader = forStaff((_request, id) => seeOther(leadPath(id)))

export async function action({ request, params: { id = '' } }: ActionFunctionArgs) {
  const staff = await requireStaff(request, leadPath(id))
  await releaseLead({ leadId: id, actor: staff.email })
  const text = 'It is in the inbox, and its mail is no longer held.'
  return redirectWithNotice(leadPath(id), successNotice('Lead released', text))
}
