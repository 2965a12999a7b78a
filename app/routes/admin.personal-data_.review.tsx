import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { eraseForm } from '~/features/admin/privacy/forms'
import { ReviewPage } from '~/features/admin/privacy/review-page'
import {
  emailParam,
  eraseByEmail,
  reviewPersonalData,
} from '~/features/admin/privacy/review.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { requestLog } from '~/platform/http/request-context.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta('Export or Erase an Address')

export const loader = forStaff(reviewPersonalData)

export async function action({ request }: ActionFunctionArgs) {
  const staff = await requireStaff(request)
  const email = emailParam(request)
  return handleForm(request, eraseForm, async (answers) => {
    const notice = await eraseByEmail({ ...answers, email, actorId: staff.id })
    if (notice.tone === 'success')
      requestLog(request).info({ staffId: staff.id }, 'An address was erased')
    return redirectWithNotice('/admin/personal-data', notice)
  })
}

export default withLoaderData<typeof loader>(ReviewPage)
