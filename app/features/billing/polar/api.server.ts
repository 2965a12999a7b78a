import type { models } from '@polar-sh/sdk/2026-10'
import { absoluteUrl, settings } from '~/platform/settings/settings.server'
import { products, productSetting, type Product } from '../products'
import { checkoutSchema, listOf, orderSchema, portalSchema, subscriptionSchema } from './schemas'
import { callPolar, newDeadline, errorStatus } from './sdk.server'

/** One thing to buy, priced by the server. */
export type Purchase = {
  leadId: string
  product: Product
  cents: number
  trialDays?: number
  /** Where Polar sends the buyer after Pay, given the checkout's id. */
  resultPath: (checkoutId: string) => string
  /** Where Polar's back button leads. */
  backPath: string
}

export type Buyer = { id: string; email: string }

function checkoutRequest(purchase: Purchase, buyer: Buyer): models.CheckoutCreate {
  const { leadId, product, cents, trialDays } = purchase
  const productId = settings()[productSetting(product)]
  if (!productId) throw new Error(`${productSetting(product)} is not set`)
  return {
    products: [productId],
    prices: { [productId]: [{ amount_type: 'fixed', price_amount: cents, price_currency: 'usd' }] },
    currency: 'usd',
    allow_discount_codes: false,
    allow_trial: Boolean(trialDays),
    ...(trialDays && { trial_interval: 'day', trial_interval_count: trialDays }),
    external_customer_id: buyer.id,
    customer_email: buyer.email,
    metadata: { lead_id: leadId, plan: products[product].plan },
    success_url: absoluteUrl(purchase.resultPath('{CHECKOUT_ID}')),
    return_url: absoluteUrl(purchase.backPath),
  }
}

export async function createCheckout(purchase: Purchase, buyer: Buyer, deadline: number) {
  const create = (body: models.CheckoutCreate) =>
    callPolar(checkoutSchema, deadline, (polar, options) => polar.checkouts.create(body, options))
  const request = checkoutRequest(purchase, buyer)
  const checkout = await create(request).catch((error: unknown) => {
    // Polar rejects an email whose domain it cannot resolve. Its page then asks for one.
    if (errorStatus(error) !== 422 || !String(error).includes('customer_email')) throw error
    return create({ ...request, customer_email: null })
  })
  if (checkout.amount !== purchase.cents) throw new Error('Polar set a different amount')
  return checkout
}

/** Null if Polar no longer knows it. */
export function getCheckout(id: string, deadline: number) {
  return callPolar(checkoutSchema, deadline, (polar, options) =>
    polar.checkouts.get(id, options),
  ).catch((error: unknown) => {
    if (errorStatus(error) === 404) return null
    throw error
  })
}

/** Every subscription, or those bought for one lead. */
export async function* listSubscriptions(filter?: { leadId: string; deadline: number }) {
  const metadata = filter && { lead_id: filter.leadId }
  for (let page = 1; ; page += 1) {
    const { items, pagination } = await callPolar(
      listOf(subscriptionSchema),
      filter?.deadline ?? newDeadline(),
      (polar, options) => polar.subscriptions.list({ metadata, page, limit: 100 }, options),
    )
    yield* items
    if (page >= pagination.max_page || items.length === 0) return
  }
}

export async function earliestOrders(subscription_id: string) {
  const { items } = await callPolar(listOf(orderSchema), newDeadline(), (polar, options) =>
    polar.orders.list({ subscription_id, limit: 100, sorting: ['created_at'] }, options),
  )
  return items
}

export function createPortalSession(customer_id: string) {
  return callPolar(portalSchema, newDeadline(), (polar, options) =>
    polar.customerSessions.create({ customer_id, return_url: absoluteUrl('/account') }, options),
  )
}
