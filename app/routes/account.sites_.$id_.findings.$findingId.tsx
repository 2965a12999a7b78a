import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireUser } from '~/features/accounts/session.server'
import { sitePath, SITES_CRUMBS } from '~/features/care/paths'
import { loadFinding } from '~/features/portal/findings/load-findings.server'
import { markFinding } from '~/features/portal/findings/mark-finding.server'
import { MARK_LEDE, MARK_TITLE, MarkForm, useMarkForm } from '~/features/portal/findings/mark-form'
import { expectedForm } from '~/features/portal/forms'
import { handleForm } from '~/platform/forms/handle-form.server'
import { keepFormIfSignedOut } from '~/platform/forms/keep-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { FormPage } from '~/ui/layout/form-page'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta('Mark a Finding as Expected')

export async function loader({ request, params: { id = '', findingId = '' } }: LoaderFunctionArgs) {
  return loadFinding({ user: await requireUser(request), isStaff: false }, id, findingId)
}

export async function action({ request, params: { id = '', findingId = '' } }: ActionFunctionArgs) {
  const user = await keepFormIfSignedOut(request, requireUser(request), expectedForm)
  return handleForm(request, expectedForm, async (answers) => {
    const notice = await markFinding({ user, isStaff: false }, id, findingId, answers)
    return redirectWithNotice(sitePath(id), notice)
  })
}

export default function AccountFinding() {
  const finding = useLoaderData<typeof loader>()
  const form = useMarkForm(finding)
  const { name, path } = finding.site
  return (
    <FormPage
      form={form}
      trail={[...SITES_CRUMBS, { label: name, href: path }, 'Finding']}
      title={MARK_TITLE}
      lede={MARK_LEDE}
      width="medium"
    >
      <MarkForm {...finding} form={form} />
    </FormPage>
  )
}
