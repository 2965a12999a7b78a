import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { requireUser } from '~/features/accounts/session.server'
import { QuotePage } from '~/features/billing/invoice/quote-page'
import { loadQuote } from '~/features/billing/invoice/quote.server'
import { requireOrder } from '~/features/billing/orders/find-orders.server'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta<typeof loader>(({ number }) => `Quote ${number}`)

export async function loader({ request, params }: LoaderFunctionArgs) {
  const user = await requireUser(request)
  return loadQuote(await requireOrder(request, user, params.id), user)
}

export default function Quote() {
  return <QuotePage {...useLoaderData<typeof loader>()} />
}
