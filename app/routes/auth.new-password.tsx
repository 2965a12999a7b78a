import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { RESET_LINK } from '~/features/accounts/account-tokens.server'
import { describeLink, resetPassword } from '~/features/accounts/links/follow-link.server'
import { PasswordLinkPage, ExpiredAccountLinkPage } from '~/features/accounts/links/link-pages'
import { withReadableEmail } from '~/platform/readable-host.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta<typeof loader>(({ email }) =>
  email ? 'Choose a Password' : 'Link Expired',
)

export const loader = ({ request }: LoaderFunctionArgs) =>
  describeLink(request, RESET_LINK).then(withReadableEmail)

export const action = ({ request }: ActionFunctionArgs) => resetPassword(request)

export default function NewPassword() {
  const { email, returnTo } = useLoaderData<typeof loader>()
  if (!email) return <ExpiredAccountLinkPage mailType="reset" returnTo={returnTo} />
  return (
    <PasswordLinkPage
      email={email}
      returnTo={returnTo}
      title="Choose a password"
      lede="Saving it signs you out on every other device."
      button="Save Password"
    />
  )
}
