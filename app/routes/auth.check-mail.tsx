import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { CheckMailPage } from '~/features/accounts/links/check-mail-page'
import { knownEmail } from '~/features/accounts/links/mail-request-form.server'
import { searchParam } from '~/platform/http/request-context.server'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({ title: 'Check Your Email', noindex: true })

export async function loader({ request }: LoaderFunctionArgs) {
  const asked = searchParam(request, 'for')
  const mailType = asked === 'link' || asked === 'reset' ? asked : 'confirm'
  return { mailType, ...(await knownEmail(request)) } as const
}

export default function CheckMail() {
  return <CheckMailPage {...useLoaderData<typeof loader>()} />
}
