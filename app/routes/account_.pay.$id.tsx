import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireUser } from '~/features/accounts/session.server'
import { PayPage } from '~/features/billing/checkout/pay-page'
import { requirePlanPurchase } from '~/features/billing/checkout/plan-purchase.server'
import { orderFingerprint, purchaseForm } from '~/features/billing/checkout/purchase-form'
import { startCheckout } from '~/features/billing/checkout/start-checkout.server'
import { productTitle } from '~/features/billing/products'
import { handleForm } from '~/platform/forms/handle-form.server'
import { pageMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = pageMeta({ title: 'Pay for Your Plan', noindex: true })

export async function loader({ request, params }: LoaderFunctionArgs) {
  const { purchase, ...details } = await requirePlanPurchase(await requireUser(request), params.id)
  const line = { title: productTitle(purchase.product), cents: purchase.cents }
  return { ...details, line, shown: orderFingerprint(purchase) }
}

export async function action({ request, params }: ActionFunctionArgs) {
  const user = await requireUser(request, new URL(request.url).pathname)
  const { purchase } = await requirePlanPurchase(user, params.id)
  return handleForm(request, purchaseForm, ({ shown }) => startCheckout(purchase, user, shown))
}

export default function Pay() {
  return <PayPage {...useLoaderData<typeof loader>()} />
}
