import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireStaff } from '~/features/accounts/session.server'
import { loadSites } from '~/features/admin/sites/load-sites.server'
import { SitesPage } from '~/features/admin/sites/sites-page'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta('Customers’ Sites')

export async function loader({ request }: LoaderFunctionArgs) {
  return json(await loadSites(request, await requireStaff(request)))
}

export default function Sites() {
  return <SitesPage {...useLoaderData<typeof loader>()} />
}
