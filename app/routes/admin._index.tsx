import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireStaff } from '~/features/accounts/session.server'
import { InboxPage } from '~/features/admin/inbox/inbox-page'
import { loadInbox } from '~/features/admin/inbox/load-inbox.server'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta('Inbox')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireStaff(request)
  return json(await loadInbox(request))
}

export default function Inbox() {
  return <InboxPage {...useLoaderData<typeof loader>()} />
}
