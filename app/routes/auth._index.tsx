import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { requireAnonymous } from '~/features/accounts/session.server'
import { SignInPage } from '~/features/accounts/sign-in/credentials-pages'
import { signIn } from '~/features/accounts/sign-in/sign-in.server'
import { keepRejectedEmail, typedEmail } from '~/features/portal/typed-email.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta('Sign In')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAnonymous(request)
  return typedEmail(request)
}

export const action = ({ request }: ActionFunctionArgs) => signIn(request).then(keepRejectedEmail)

export default SignInPage
