import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { FunnelPage } from '~/features/admin/funnel/funnel-page'
import { loadFunnel } from '~/features/admin/funnel/load-funnel.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Funnel')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireStaff(request)
  return json(await loadFunnel(request))
}

export default withLoaderData<typeof loader>(FunnelPage)
