import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { confirmAccount, describeConfirmLink } from '~/features/accounts/links/follow-link.server'
import {
  ButtonLinkPage,
  PasswordLinkPage,
  ExpiredAccountLinkPage,
} from '~/features/accounts/links/link-pages'
import { withReadableEmail } from '~/platform/readable-host.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta<typeof loader>(({ email }) =>
  email ? 'Confirm Your Email' : 'Link Expired',
)

export const loader = ({ request }: LoaderFunctionArgs) =>
  describeConfirmLink(request).then(withReadableEmail)

export const action = ({ request }: ActionFunctionArgs) => confirmAccount(request)

export default function Confirm() {
  const { email, returnTo, needsPassword } = useLoaderData<typeof loader>()
  if (!email) return <ExpiredAccountLinkPage mailType="confirm" returnTo={returnTo} />
  const page = { email, returnTo, title: 'Confirm your email', button: 'Confirm Email' }
  if (!needsPassword) return <ButtonLinkPage {...page} />
  return (
    <PasswordLinkPage
      {...page}
      lede="You did not register in this browser, so enter the password that you want for the account. It can be the one you chose before."
    />
  )
}
