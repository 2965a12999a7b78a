import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { twoStepForm } from '~/features/accounts/forms'
import { recheckPassword } from '~/features/accounts/passwords/password.server'
import { requireSession, requireUser } from '~/features/accounts/session.server'
import {
  recoveryCodesLeft,
  renewRecoveryCodes,
  startSetUp,
  turnOff,
} from '~/features/accounts/two-step/manage.server'
import { TwoStepPage } from '~/features/accounts/two-step/two-step-page'
import { handleForm } from '~/platform/forms/handle-form.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta('Two-Step Verification')

export async function loader({ request }: LoaderFunctionArgs) {
  const { id, email, isStaff, totpEnabledAt } = await requireUser(request)
  return { email, isStaff, isOn: Boolean(totpEnabledAt), codesLeft: await recoveryCodesLeft(id) }
}

export async function action({ request }: ActionFunctionArgs) {
  const session = await requireSession(request)
  return handleForm(request, twoStepForm, async ({ change, password }) => {
    await recheckPassword(request, session.user, password)
    if (change === 'off') return turnOff(session)
    if (change === 'codes' && session.passedTotp) return renewRecoveryCodes(request, session)
    return startSetUp(request, session)
  })
}

export default withLoaderData<typeof loader>(TwoStepPage)
