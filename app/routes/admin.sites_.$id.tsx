import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireStaff } from '~/features/accounts/session.server'
import { AdminPage } from '~/features/admin/components/admin-page'
import { customerPath, leadPath } from '~/features/admin/paths'
import { changeSite } from '~/features/portal/site/change-site.server'
import { loadSite } from '~/features/portal/site/load-site.server'
import { SiteDetails } from '~/features/portal/site/site-details'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { requestLog, searchParam } from '~/platform/http/request-context.server'
import { truncate } from '~/platform/text'
import { ActionLink } from '~/ui/elements/links'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta<typeof loader>(({ name }) => `Site: ${truncate(name, 36)}`)

export async function loader({ request, params: { id = '' } }: LoaderFunctionArgs) {
  const viewer = { user: await requireStaff(request), isStaff: true }
  return loadSite(viewer, id, searchParam(request, 'reports'))
}

export async function action({ request, params: { id = '' } }: ActionFunctionArgs) {
  const viewer = { user: await requireStaff(request), isStaff: true }
  const { next, notice } = await changeSite(viewer, id, await readFormData(request))
  requestLog(request).info({ staffId: viewer.user.id, siteId: id }, notice.title)
  return redirectWithNotice(next, notice)
}

export default function StaffSite() {
  const site = useLoaderData<typeof loader>()
  const { customer, leadId } = site
  const [href, label] = customer
    ? [customerPath(customer.id), `Customer: ${customer.name}`]
    : [leadPath(leadId ?? ''), 'Its lead']
  return (
    <AdminPage
      section="Sites"
      title={site.name}
      action={
        <ActionLink href={href} className="wrap-anywhere">
          {label}
        </ActionLink>
      }
    >
      <SiteDetails site={site} />
    </AdminPage>
  )
}
