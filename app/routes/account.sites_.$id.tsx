import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireUser } from '~/features/accounts/session.server'
import { SITES_CRUMBS } from '~/features/care/paths'
import { changeSite } from '~/features/portal/site/change-site.server'
import { loadSite } from '~/features/portal/site/load-site.server'
import { SiteDetails } from '~/features/portal/site/site-details'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { truncate } from '~/platform/text'
import { privateMeta } from '~/ui/head/page-meta'
import { FormPage } from '~/ui/layout/form-page'

export const meta = privateMeta<typeof loader>(({ name }) => `Site: ${truncate(name, 36)}`)

export async function loader({ request, params: { id = '' } }: LoaderFunctionArgs) {
  const viewer = { user: await requireUser(request), isStaff: false }
  return loadSite(viewer, id, searchParam(request, 'reports'))
}

export async function action({ request, params: { id = '' } }: ActionFunctionArgs) {
  const viewer = { user: await requireUser(request), isStaff: false }
  const { next, notice } = await changeSite(viewer, id, await readFormData(request))
  return redirectWithNotice(next, notice)
}

export default function AccountSite() {
  const site = useLoaderData<typeof loader>()
  return (
    <FormPage trail={[...SITES_CRUMBS, site.name]} title={site.name}>
      <SiteDetails site={site} />
    </FormPage>
  )
}
