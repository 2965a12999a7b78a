import { forStaff } from '~/features/admin/for-staff.server'
import { loadSetup } from '~/features/admin/setup/load-setup.server'
import { SetupPage } from '~/features/admin/setup/setup-page'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Setup')

export const loader = forStaff(() => loadSetup())

export default withLoaderData<typeof loader>(SetupPage)
