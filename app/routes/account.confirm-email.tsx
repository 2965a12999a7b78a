import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { buttonForm } from '~/features/accounts/forms'
import { currentUser, requireUser } from '~/features/accounts/session.server'
import {
  confirmNewEmail,
  emailToSignInWith,
  pendingEmail,
} from '~/features/accounts/settings/change-email.server'
import {
  ConfirmEmailPage,
  ExpiredEmailLinkPage,
  SignInFirstPage,
} from '~/features/accounts/settings/email-pages'
import { syncCustomerLater } from '~/features/billing/sync/sync-customer.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { readableEmail } from '~/platform/readable-host.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta<typeof loader>(({ email, signInWith }) =>
  email || signInWith ? 'Confirm Your New Email' : 'Link Expired',
)

export async function loader({ request }: LoaderFunctionArgs) {
  const signInWith = (await currentUser(request)) ? null : await emailToSignInWith(request)
  const email = signInWith ? null : await pendingEmail(request, await requireUser(request))
  return { email: readableEmail(email), signInWith: readableEmail(signInWith) }
}

export async function action({ request }: ActionFunctionArgs) {
  const user = await requireUser(request)
  return handleForm(request, buttonForm, async () => {
    const response = await confirmNewEmail(request, user)
    syncCustomerLater(user.organizationId)
    return response
  })
}

export default function ConfirmEmail() {
  const { email, signInWith } = useLoaderData<typeof loader>()
  if (signInWith) return <SignInFirstPage signInWith={signInWith} />
  return email ? <ConfirmEmailPage email={email} /> : <ExpiredEmailLinkPage />
}
