import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { loadSetup } from '~/features/admin/setup/load-setup.server'
import { SetupPage } from '~/features/admin/setup/setup-page'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Setup')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireStaff(request)
  return json(loadSetup())
}

export default withLoaderData<typeof loader>(SetupPage)
