import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireUser } from '~/features/accounts/session.server'
import { BillingPanel } from '~/features/billing/manage/billing-panel'
import { loadBillingPanel } from '~/features/billing/manage/load-panel.server'
import { AccountPage } from '~/features/portal/account/account-page'
import { loadOverview } from '~/features/portal/account/overview.server'
import { InvitationNote } from '~/features/team/join-page'
import { invitationsTo } from '~/features/team/join.server'
import { db } from '~/platform/db/client.server'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta('Your Account')

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requireUser(request)
  return {
    overview: await loadOverview(user),
    billing: await loadBillingPanel(user),
    isInvited: (await invitationsTo(db(), user)).length > 0,
  }
}

export default function Account() {
  const { overview, billing, isInvited } = useLoaderData<typeof loader>()
  return (
    <AccountPage overview={overview}>
      {isInvited && <InvitationNote />}
      <BillingPanel {...billing} />
    </AccountPage>
  )
}
