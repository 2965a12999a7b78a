import type { LoaderFunctionArgs } from '@remix-run/node'
import { CheckMailPage } from '~/features/accounts/links/check-mail-page'
import { knownEmail } from '~/features/accounts/links/request-mail.server'
import { outcomeWording } from '~/features/accounts/links/wording'
import { searchParam } from '~/platform/http/request-context.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta<typeof loader>(({ mailType, held }) =>
  outcomeWording(mailType, held).isSent ? 'Check Your Email' : 'Email Not Sent Yet',
)

export async function loader({ request }: LoaderFunctionArgs) {
  const asked = searchParam(request, 'for')
  const mailType = asked === 'link' || asked === 'reset' ? asked : 'confirm'
  const held = (['unconfirmed', 'all'] as const).find((one) => one === searchParam(request, 'held'))
  return { mailType, held: held ?? null, ...(await knownEmail(request)) } as const
}

export default withLoaderData<typeof loader>(CheckMailPage)
