import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { signUpForm } from '~/features/accounts/forms'
import { signUp } from '~/features/accounts/links/request-mail.server'
import { requireAnonymous } from '~/features/accounts/session.server'
import { SignUpPage } from '~/features/accounts/sign-in/credentials-pages'
import { keepRejectedEmail, typedEmail } from '~/features/portal/typed-email.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta('Create an Account')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAnonymous(request)
  return typedEmail(request)
}

export const action = ({ request }: ActionFunctionArgs) =>
  handleForm(request, signUpForm, (credentials, sender) =>
    signUp(request, credentials, sender),
  ).then(keepRejectedEmail)

export default SignUpPage
