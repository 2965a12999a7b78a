import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { checkoutResult } from '~/features/billing/checkout/checkout-result.server'
import { PENDING_TITLE, PendingPayment } from '~/features/billing/checkout/pending-payment'
import { notices } from '~/features/billing/notices'
import { payPath, planResultPath } from '~/features/billing/paths'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { pageMeta } from '~/ui/head/page-meta'
import { FormPage } from '~/ui/layout/form-page'

export const meta = pageMeta({ title: PENDING_TITLE, noindex: true })

export async function loader({ request }: LoaderFunctionArgs) {
  const result = await checkoutResult(request, 'plan', planResultPath)
  if (result.outcome === 'pending') return { checkAgainAt: result.checkAgainAt }
  throw await (result.outcome === 'succeeded'
    ? redirectWithNotice('/account', notices.planStarted)
    : redirectWithNotice(payPath(result.leadId), notices.notPaid))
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
