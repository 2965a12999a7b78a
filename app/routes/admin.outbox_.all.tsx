import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { ChangeAllPage } from '~/features/admin/outbox/change-all-page'
import { changeAll, loadChangeAll } from '~/features/admin/outbox/change-all.server'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Change a Whole List of Mail')

export const loader = forStaff(loadChangeAll)

export async function action({ request }: ActionFunctionArgs) {
  await requireStaff(request)
  const { path, notice } = await changeAll(request, await readFormData(request))
  return redirectWithNotice(path, notice)
}

export default withLoaderData<typeof loader>(ChangeAllPage)
