import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { privacyPath } from '~/features/admin/paths'
import { applyPrivacyAction, emailParam } from '~/features/admin/privacy/review.server'
import { readFormData } from '~/platform/http/body.server'
import { successNotice } from '~/platform/http/notice'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'

export const loader = forStaff((request) => seeOther(privacyPath(emailParam(request))))

export async function action({ request }: ActionFunctionArgs) {
  const staff = await requireStaff(request)
  const email = emailParam(request)
  const title = await applyPrivacyAction(
    (await readFormData(request)).get('change'),
    email,
    staff.email,
  )
  return redirectWithNotice(privacyPath(email), successNotice(title))
}
