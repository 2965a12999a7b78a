import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { codeForm } from '~/features/accounts/forms'
import { requireSession } from '~/features/accounts/session.server'
import { SetUpPage } from '~/features/accounts/two-step/code-entry-pages'
import { describeSeed } from '~/features/accounts/two-step/factors.server'
import { finishSetUp, requireSeed } from '~/features/accounts/two-step/manage.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta('Set Up Your Authenticator App')

export async function loader({ request }: LoaderFunctionArgs) {
  const session = await requireSession(request)
  return { seed: describeSeed(await requireSeed(request, session), session.user.email) }
}

export async function action({ request }: ActionFunctionArgs) {
  const session = await requireSession(request)
  return handleForm(request, codeForm, ({ code }) => finishSetUp(request, session, code))
}

export default withLoaderData<typeof loader>(SetUpPage)
