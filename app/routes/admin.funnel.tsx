import { forStaff } from '~/features/admin/for-staff.server'
import { FunnelPage } from '~/features/admin/funnel/funnel-page'
import { loadFunnel } from '~/features/admin/funnel/load-funnel.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Funnel')

export const loader = forStaff(loadFunnel)

export default withLoaderData<typeof loader>(FunnelPage)
