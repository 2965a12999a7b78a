import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { twoStepCookie } from '~/features/accounts/account-cookies.server'
import { twoStepPath } from '~/features/accounts/paths'
import { requireSession, returnToOf } from '~/features/accounts/session.server'
import { CodesPage } from '~/features/accounts/two-step/codes-page'
import { pendingSetUp } from '~/features/accounts/two-step/manage.server'
import { seeOther } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Your Recovery Codes')

export async function loader({ request }: LoaderFunctionArgs) {
  const pending = await pendingSetUp(request, await requireSession(request))
  if (!pending?.codes) throw seeOther(twoStepPath(returnToOf(request)))
  return { codes: pending.codes }
}

export async function action({ request }: ActionFunctionArgs) {
  await requireSession(request)
  return seeOther(returnToOf(request) || '/account', await twoStepCookie.clear())
}

export default withLoaderData<typeof loader>(CodesPage)
