import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { checkoutResult } from '~/features/billing/checkout/checkout-result.server'
import { PENDING_TITLE, PendingPayment } from '~/features/billing/checkout/pending-payment'
import { notices } from '~/features/billing/notices'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { FormPage } from '~/ui/layout/form-page'

export const meta = privateMeta(PENDING_TITLE)

export async function loader({ request }: LoaderFunctionArgs) {
  const result = await checkoutResult(request, 'guardian')
  if (result.outcome === 'pending') return { checkAgainAt: result.checkAgainAt }
  throw await redirectWithNotice('/account', notices.planStarted)
}

export default function Payment() {
  return (
    <FormPage
      trail={[{ label: 'Account', href: '/account' }, 'Payment']}
      title={PENDING_TITLE}
      width="medium"
      isStep
    >
      <PendingPayment {...useLoaderData<typeof loader>()} />
    </FormPage>
  )
}
