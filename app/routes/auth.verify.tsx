import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { codeForm } from '~/features/accounts/forms'
import { requireAnonymous } from '~/features/accounts/session.server'
import { VerifyPage } from '~/features/accounts/two-step/code-entry-pages'
import {
  verifySecondStep,
  requireSecondStep,
} from '~/features/accounts/two-step/second-step.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta('Enter Your Code')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAnonymous(request)
  await requireSecondStep(request)
  return null
}

export const action = ({ request }: ActionFunctionArgs) =>
  handleForm(request, codeForm, ({ code }) => verifySecondStep(request, code))

export default VerifyPage
