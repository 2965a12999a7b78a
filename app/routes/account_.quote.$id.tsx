import type { LoaderFunctionArgs } from '@remix-run/node'
import { requireUser } from '~/features/accounts/session.server'
import { QuotePage } from '~/features/billing/invoice/quote-page'
import { loadQuote } from '~/features/billing/invoice/quote.server'
import { requireOrder } from '~/features/billing/orders/find-orders.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta<typeof loader>(({ number }) => `Quote ${number}`)

export async function loader({ request, params }: LoaderFunctionArgs) {
  const user = await requireUser(request)
  return loadQuote(await requireOrder(request, user, params.id), user)
}

export default withLoaderData<typeof loader>(QuotePage)
