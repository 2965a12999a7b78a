import { forStaff } from '~/features/admin/for-staff.server'
import { InboxPage } from '~/features/admin/inbox/inbox-page'
import { loadInbox } from '~/features/admin/inbox/load-inbox.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Inbox')

export const loader = forStaff(loadInbox)

export default withLoaderData<typeof loader>(InboxPage)
