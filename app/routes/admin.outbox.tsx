import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { loadOutbox, readView } from '~/features/admin/outbox/load-outbox.server'
import { applyOutboxAction } from '~/features/admin/outbox/outbox-actions.server'
import { OutboxPage } from '~/features/admin/outbox/outbox-page'
import { outboxPath } from '~/features/admin/paths'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Outbox')

export const loader = forStaff(loadOutbox)

export async function action({ request }: ActionFunctionArgs) {
  const staff = await requireStaff(request)
  const page = outboxPath(readView(request))
  const fields = await readFormData(request)
  return redirectWithNotice(page, await applyOutboxAction(fields, staff.email))
}

export default withLoaderData<typeof loader>(OutboxPage)
