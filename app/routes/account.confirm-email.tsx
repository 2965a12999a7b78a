import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { buttonForm } from '~/features/accounts/links/forms'
import { requireUser } from '~/features/accounts/session.server'
import { confirmNewEmail, pendingEmail } from '~/features/accounts/settings/change-email.server'
import { ConfirmEmailPage, ExpiredEmailLinkPage } from '~/features/accounts/settings/email-pages'
import { handleForm } from '~/platform/forms/handle-form.server'
import { pageMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = pageMeta<typeof loader>(({ email }) => ({
  title: email ? 'Confirm Your New Email' : 'Link Expired',
  noindex: true,
}))

export async function loader({ request }: LoaderFunctionArgs) {
  return { email: await pendingEmail(request, await requireUser(request)) }
}

export async function action({ request }: ActionFunctionArgs) {
  const user = await requireUser(request)
  return handleForm(request, buttonForm, () => confirmNewEmail(request, user))
}

export default function ConfirmEmail() {
  const { email } = useLoaderData<typeof loader>()
  return email ? <ConfirmEmailPage email={email} /> : <ExpiredEmailLinkPage />
}
