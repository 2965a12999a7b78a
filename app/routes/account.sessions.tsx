import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { notices } from '~/features/accounts/notices'
import { listSessions, signOutOthers } from '~/features/accounts/session-store.server'
import { requireSession } from '~/features/accounts/session.server'
import { SessionsPage } from '~/features/accounts/settings/sessions-page'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Where You Are Signed In')

export async function loader({ request }: LoaderFunctionArgs) {
  return { sessions: await listSessions(await requireSession(request)) }
}

export async function action({ request }: ActionFunctionArgs) {
  const session = await requireSession(request)
  await readFormData(request)
  await signOutOthers(session)
  return redirectWithNotice('/account/sessions', notices.othersSignedOut)
}

export default withLoaderData<typeof loader>(SessionsPage)
