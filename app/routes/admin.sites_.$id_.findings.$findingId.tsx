import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireStaff } from '~/features/accounts/session.server'
import { AdminPage } from '~/features/admin/components/admin-page'
import { staffSitePath } from '~/features/care/paths'
import { loadFinding } from '~/features/portal/findings/load-findings.server'
import { markFinding } from '~/features/portal/findings/mark-finding.server'
import { MARK_LEDE, MARK_TITLE, MarkForm, useMarkForm } from '~/features/portal/findings/mark-form'
import { expectedForm } from '~/features/portal/forms'
import { handleForm } from '~/platform/forms/handle-form.server'
import { keepFormIfSignedOut } from '~/platform/forms/keep-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { requestLog } from '~/platform/http/request-context.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta('Mark a Finding as Expected')

export async function loader({ request, params: { id = '', findingId = '' } }: LoaderFunctionArgs) {
  return loadFinding({ user: await requireStaff(request), isStaff: true }, id, findingId)
}

export async function action({ request, params: { id = '', findingId = '' } }: ActionFunctionArgs) {
  const guard = requireStaff(request)
  const user = await keepFormIfSignedOut(request, guard, expectedForm)
  return handleForm(request, expectedForm, async (answers) => {
    const notice = await markFinding({ user, isStaff: true }, id, findingId, answers)
    requestLog(request).info({ staffId: user.id, siteId: id, findingId }, notice.title)
    return redirectWithNotice(staffSitePath(id), notice)
  })
}

export default function StaffFinding() {
  const finding = useLoaderData<typeof loader>()
  const form = useMarkForm(finding)
  return (
    <AdminPage section="Sites" title={MARK_TITLE} lede={MARK_LEDE} form={form}>
      <MarkForm {...finding} form={form} />
    </AdminPage>
  )
}
