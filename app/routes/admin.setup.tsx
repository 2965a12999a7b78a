import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireStaff } from '~/features/accounts/session.server'
import { loadSetup } from '~/features/admin/setup/load-setup.server'
import { SetupPage } from '~/features/admin/setup/setup-page'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta('Setup')

export async function loader({ request }: LoaderFunctionArgs) {
  await requireStaff(request)
  return json(loadSetup())
}

export default function Setup() {
  return <SetupPage {...useLoaderData<typeof loader>()} />
}
