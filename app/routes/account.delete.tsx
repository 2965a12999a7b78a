import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { knownBrowserCookie } from '~/features/accounts/account-cookies.server'
import { notices } from '~/features/accounts/notices'
import { recheckPassword } from '~/features/accounts/passwords/password.server'
import { requireUser, leaveBrowser } from '~/features/accounts/session.server'
import { DeleteAccountPage } from '~/features/personal-data/delete-account/delete-page'
import {
  deleteAccount,
  describeDeletion,
} from '~/features/personal-data/delete-account/delete.server'
import { deleteAccountForm } from '~/features/personal-data/delete-account/forms'
import { handleForm } from '~/platform/forms/handle-form.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta('Delete Your Account')

export const loader = async ({ request }: LoaderFunctionArgs) =>
  describeDeletion(await requireUser(request))

export async function action({ request }: ActionFunctionArgs) {
  const user = await requireUser(request)
  return handleForm(request, deleteAccountForm, async ({ password }) => {
    await recheckPassword(request, user, password)
    await deleteAccount(user)
    return leaveBrowser(request, notices.deleted, await knownBrowserCookie.clear())
  })
}

export default withLoaderData<typeof loader>(DeleteAccountPage)
