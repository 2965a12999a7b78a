import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { AllSitesPage } from '~/features/admin/sites/all-sites-page'
import { loadAllSites } from '~/features/admin/sites/load-all-sites.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Customers’ Sites')

export async function loader({ request }: LoaderFunctionArgs) {
  return json(await loadAllSites(request, await requireStaff(request)))
}

export default withLoaderData<typeof loader>(AllSitesPage)
