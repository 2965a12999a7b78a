import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { requireUser } from '~/features/accounts/session.server'
import { invoiceRequestForm } from '~/features/billing/invoice/forms'
import { InvoicePage } from '~/features/billing/invoice/invoice-page'
import { requestInvoice } from '~/features/billing/invoice/request-invoice.server'
import { notices } from '~/features/billing/notices'
import { requireOrder } from '~/features/billing/orders/find-orders.server'
import { offerOf } from '~/features/billing/orders/obstacle.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta('Ask for an Invoice')

export async function loader({ request, params }: LoaderFunctionArgs) {
  const user = await requireUser(request)
  return offerOf(await requireOrder(request, user, params.id), user)
}

export async function action({ request, params }: ActionFunctionArgs) {
  const user = await requireUser(request, new URL(request.url).pathname)
  const order = await requireOrder(request, user, params.id)
  return handleForm(request, invoiceRequestForm, async (details) => {
    await requestInvoice(order, user, details)
    return redirectWithNotice('/account', notices.invoiceRequested)
  })
}

export default withLoaderData<typeof loader>(InvoicePage)
