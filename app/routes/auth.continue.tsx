import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { describeSignInLink, signInByLink } from '~/features/accounts/links/follow-link.server'
import {
  ButtonLinkPage,
  ExpiredAccountLinkPage,
  OtherBrowserPage,
} from '~/features/accounts/links/link-pages'
import { withReadableEmail } from '~/platform/readable-host.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta<typeof loader>(({ email, isOtherBrowser }) =>
  isOtherBrowser ? 'Use the Browser That Asked' : email ? 'Finish Signing In' : 'Link Expired',
)

export const loader = ({ request }: LoaderFunctionArgs) =>
  describeSignInLink(request).then(withReadableEmail)

export const action = ({ request }: ActionFunctionArgs) => signInByLink(request)

export default function Continue() {
  const { email, returnTo, isOtherBrowser } = useLoaderData<typeof loader>()
  if (isOtherBrowser) return <OtherBrowserPage returnTo={returnTo} />
  if (!email) return <ExpiredAccountLinkPage mailType="link" returnTo={returnTo} />
  return (
    <ButtonLinkPage email={email} returnTo={returnTo} title="Finish signing in" button="Sign In" />
  )
}
