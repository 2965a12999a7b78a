import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireStaff } from '~/features/accounts/session.server'
import { loadOutbox, outboxPath, readView } from '~/features/admin/outbox/load-outbox.server'
import { OutboxPage } from '~/features/admin/outbox/outbox-page'
import { retryMail, retryWaitingMail } from '~/features/admin/outbox/retry.server'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({ title: 'Outbox', noindex: true })

export async function loader({ request }: LoaderFunctionArgs) {
  await requireStaff(request)
  return json(await loadOutbox(request))
}

export async function action({ request }: ActionFunctionArgs) {
  await requireStaff(request)
  const page = outboxPath(readView(request))
  const fields = await readFormData(request)
  const retry = fields.has('all') ? retryWaitingMail() : retryMail(String(fields.get('id')))
  return redirectWithNotice(page, await retry)
}

export default function Outbox() {
  return <OutboxPage {...useLoaderData<typeof loader>()} />
}
