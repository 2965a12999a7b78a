import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { privacyPath } from '~/features/admin/paths'
import { lookUpForm } from '~/features/admin/privacy/forms'
import { LookUpPage } from '~/features/admin/privacy/look-up-page'
import { searchByWords } from '~/features/admin/privacy/mentions.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { seeOther } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta('Privacy Requests')

export const loader = forStaff(async (request) => ({ search: await searchByWords(request) }))

export async function action({ request }: ActionFunctionArgs) {
  await requireStaff(request, '/admin/personal-data')
  return handleForm(request, lookUpForm, async ({ email }) => seeOther(privacyPath(email)))
}

export default withLoaderData<typeof loader>(LookUpPage)
