import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { loadSites } from '~/features/admin/sites/load-sites.server'
import { SitesPage } from '~/features/admin/sites/sites-page'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Customers’ Sites')

export async function loader({ request }: LoaderFunctionArgs) {
  return json(await loadSites(request, await requireStaff(request)))
}

export default withLoaderData<typeof loader>(SitesPage)
