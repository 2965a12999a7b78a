import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { changeEmailForm } from '~/features/accounts/forms'
import { recheckPassword } from '~/features/accounts/passwords/password.server'
import { requireUser } from '~/features/accounts/session.server'
import { requestEmailChange } from '~/features/accounts/settings/change-email.server'
import { ChangeEmailPage } from '~/features/accounts/settings/email-pages'
import { handleForm } from '~/platform/forms/handle-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { readableEmail } from '~/platform/readable-host.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta('Change Your Email')

export const loader = async ({ request }: LoaderFunctionArgs) => ({
  email: readableEmail((await requireUser(request)).email),
})

export async function action({ request }: ActionFunctionArgs) {
  const user = await requireUser(request)
  return handleForm(request, changeEmailForm, async ({ email, password }, sender) => {
    await recheckPassword(request, user, password)
    return redirectWithNotice('/account', await requestEmailChange(user, email, sender))
  })
}

export default withLoaderData<typeof loader>(ChangeEmailPage)
