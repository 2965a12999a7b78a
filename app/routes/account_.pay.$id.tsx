import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { requireUser } from '~/features/accounts/session.server'
import { PayPage, payTitle } from '~/features/billing/checkout/pay-page'
import { purchaseForm } from '~/features/billing/checkout/purchase-form'
import { startCheckout } from '~/features/billing/checkout/start-checkout.server'
import { requireOrder } from '~/features/billing/orders/find-orders.server'
import { offerOf } from '~/features/billing/orders/obstacle.server'
import { isEnterprise } from '~/features/billing/products'
import { handleForm } from '~/platform/forms/handle-form.server'
import { seeOther } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta<typeof loader>((offer) => payTitle(offer))

export async function loader({ request, params }: LoaderFunctionArgs) {
  const user = await requireUser(request)
  const order = await requireOrder(request, user, params.id)
  if (isEnterprise(order.product)) throw seeOther(order.path)
  return offerOf(order, user)
}

export async function action({ request, params }: ActionFunctionArgs) {
  const user = await requireUser(request, new URL(request.url).pathname)
  const order = await requireOrder(request, user, params.id)
  return handleForm(request, purchaseForm, ({ shown }) => startCheckout(order, user, shown))
}

export default withLoaderData<typeof loader>(PayPage)
