import type { models, Polar } from '@polar-sh/sdk/2027-01'
import type * as z from 'zod'
import { openerIn, withOpener } from '~/platform/http/dialogs'
import { absoluteUrl, settings } from '~/platform/settings/settings.server'
import type { Purchase } from '../orders/order'
import { resultPath } from '../paths'
import { products, productSetting } from '../products'
import {
  checkoutSchema,
  customerSchema,
  listOf,
  orderSchema,
  portalSchema,
  refundSchema,
  subscriptionSchema,
} from './schemas'
import { callPolar, errorStatus, isMissing, isNamed, newDeadline } from './sdk.server'

export type Buyer = { id: string; email: string; organizationId: string }

function checkoutRequest(purchase: Purchase, buyer: Buyer): models.CheckoutCreate {
  const { leadId, product, cents, trialDays } = purchase
  const productId = settings()[productSetting(product)]
  if (!productId) throw new Error(`${productSetting(product)} is not set`)
  const price: models.ProductPriceFixedCreate = {
    amount_type: 'fixed',
    price_amount: cents,
    price_currency: 'usd',
    // Otherwise Polar takes tax out of the price in most countries.
    tax_behavior: 'exclusive',
  }
  return {
    products: [productId],
    prices: { [productId]: [price] },
    currency: 'usd',
    allow_discount_codes: false,
    allow_trial: trialDays > 0,
    ...(trialDays > 0 && { trial_interval: 'day', trial_interval_count: trialDays }),
    external_customer_id: buyer.organizationId,
    customer_email: buyer.email,
    metadata: {
      organization_id: buyer.organizationId,
      user_id: buyer.id,
      lead_id: leadId,
      plan: products[product].plan,
    },
    success_url: absoluteUrl(
      withOpener(resultPath(product, '{CHECKOUT_ID}'), openerIn(purchase.path)),
    ),
    return_url: absoluteUrl(purchase.path),
  }
}

export async function createCheckout(purchase: Purchase, buyer: Buyer, deadline: number) {
  const create = (body: models.CheckoutCreate) =>
    callPolar(checkoutSchema, deadline, (polar) => polar.checkouts.create(body))
  const request = checkoutRequest(purchase, buyer)
  const checkout = await create(request).catch((error: unknown) => {
    // Polar rejects an email whose domain it cannot resolve. Its page then asks for one.
    if (errorStatus(error) !== 422 || !isNamed(error, 'customer_email')) throw error
    return create({ ...request, customer_email: null })
  })
  if (checkout.amount !== purchase.cents) throw new Error('Polar set a different amount')
  return checkout
}

function nullIfUnknown(error: unknown) {
  if (isMissing(error)) return null
  throw error
}

export const getCheckout = (id: string, deadline: number) =>
  callPolar(checkoutSchema, deadline, (polar) => polar.checkouts.get(id)).catch(nullIfUnknown)

export const getSubscription = (id: string, deadline = newDeadline()) =>
  callPolar(subscriptionSchema, deadline, (polar) => polar.subscriptions.get(id)).catch(
    nullIfUnknown,
  )

/** Without a deadline, each page gets its own. */
async function* everyPage<Item extends z.ZodType>(
  item: Item,
  list: (polar: Polar, page: { page: number; limit: number }) => Promise<unknown>,
  deadline?: number,
) {
  for (let page = 1; ; page += 1) {
    const { items, pagination } = await callPolar(
      listOf(item),
      deadline ?? newDeadline(),
      (polar) => list(polar, { page, limit: 100 }),
    )
    yield* items
    if (page >= pagination.max_page || items.length === 0) return
  }
}

type Filter = { customer_id?: string; metadata?: Record<string, string> }

export const listSubscriptions = (filter: Filter = {}, deadline?: number) =>
  everyPage(
    subscriptionSchema,
    (polar, page) => polar.subscriptions.list({ ...filter, ...page }),
    deadline,
  )

export const revokeSubscription = (id: string) =>
  callPolar(subscriptionSchema, newDeadline(), (polar) => polar.subscriptions.revoke(id))

/** Needs the optional `customers:write` scope. */
export const updateCustomerEmail = (id: string, email: string) =>
  callPolar(customerSchema, newDeadline(), (polar) => polar.customers.update(id, { email }))

/** Oldest first. */
export async function ordersOf(subscription_id: string) {
  const orders = []
  const pages = everyPage(orderSchema, (polar, page) =>
    polar.orders.list({ subscription_id, sorting: ['created_at'], ...page }),
  )
  for await (const order of pages) orders.push(order)
  return orders
}

export const refundedOrders = () =>
  everyPage(orderSchema, (polar, page) =>
    polar.orders.list({ status: ['refunded', 'partially_refunded'], ...page }),
  )

export async function refundsOf(order_id: string) {
  const { items } = await callPolar(listOf(refundSchema), newDeadline(), (polar) =>
    polar.refunds.list({ order_id, limit: 100 }),
  )
  return items
}

/** The amount is before tax, which Polar refunds with it. */
export const createRefund = (refund: models.RefundCreate) =>
  callPolar(refundSchema, newDeadline(), (polar) => polar.refunds.create(refund))

export function createPortalSession(customer_id: string, deadline: number) {
  return callPolar(portalSchema, deadline, (polar) =>
    polar.customerSessions.create({ customer_id, return_url: absoluteUrl('/account') }),
  )
}
