import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { changePasswordForm } from '~/features/accounts/forms'
import { notices } from '~/features/accounts/notices'
import { recheckPassword, changePassword } from '~/features/accounts/passwords/password.server'
import { requireSession, requireUser } from '~/features/accounts/session.server'
import { ChangePasswordPage } from '~/features/accounts/settings/password-page'
import { handleForm } from '~/platform/forms/handle-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta('Change Your Password')

export const loader = async ({ request }: LoaderFunctionArgs) => ({
  email: (await requireUser(request)).email,
})

export async function action({ request }: ActionFunctionArgs) {
  const session = await requireSession(request)
  return handleForm(request, changePasswordForm, async ({ password, newPassword }) => {
    await recheckPassword(request, session.user, password)
    const cookie = await changePassword(session, newPassword)
    return redirectWithNotice('/account', notices.passwordChanged, cookie)
  })
}

export default withLoaderData<typeof loader>(ChangePasswordPage)
