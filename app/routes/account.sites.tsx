import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { requireUser } from '~/features/accounts/session.server'
import { sitePath, SITES_PATH } from '~/features/care/paths'
import { addSiteForm } from '~/features/portal/forms'
import { addOwnSite, setAlerts } from '~/features/portal/sites/change-sites.server'
import { loadSites, type Sites } from '~/features/portal/sites/load-sites.server'
import { SitesPage } from '~/features/portal/sites/sites-page'
import { handleForm } from '~/platform/forms/handle-form.server'
import { readFormData } from '~/platform/http/body.server'
import { successNotice } from '~/platform/http/notice'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydratedWhen } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydratedWhen<Sites>(({ hasRoom }) => hasRoom)

export const meta = privateMeta('Your Sites')

export const loader = async ({ request }: LoaderFunctionArgs) =>
  loadSites(await requireUser(request))

export async function action({ request }: ActionFunctionArgs) {
  const user = await requireUser(request, SITES_PATH)
  const fields = await readFormData(request)
  if (fields.has('alerts'))
    return redirectWithNotice(SITES_PATH, await setAlerts(user, fields.get('alerts')))
  return handleForm(request, addSiteForm, async ({ url }) =>
    redirectWithNotice(
      sitePath(await addOwnSite(user, url)),
      successNotice('The site is on your plan'),
    ),
  )
}

export default withLoaderData<typeof loader>(SitesPage)
