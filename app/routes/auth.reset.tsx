import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { MailRequestPage } from '~/features/accounts/links/mail-request-page'
import { handleMailRequest } from '~/features/accounts/links/request-mail.server'
import { typedEmail } from '~/features/portal/typed-email.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta('Reset Your Password')

export const loader = ({ request }: LoaderFunctionArgs) => typedEmail(request)

export const action = ({ request }: ActionFunctionArgs) => handleMailRequest(request, 'reset')

export default function Reset() {
  return <MailRequestPage mailType="reset" />
}
