import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { InboxPage } from '~/features/admin/inbox/inbox-page'
import { loadInbox } from '~/features/admin/inbox/load-inbox.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Inbox')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireStaff(request)
  return json(await loadInbox(request))
}

export default withLoaderData<typeof loader>(InboxPage)
