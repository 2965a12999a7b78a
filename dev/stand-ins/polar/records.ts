import type { models } from '@polar-sh/sdk/2027-01'
import { enterprise, plans } from '../../../app/content/catalog'

// The fields that the stand-in keeps, typed by the SDK. An optional one is missing from the
// records of earlier releases.

type Stamped = 'id' | 'created_at' | 'modified_at' | 'metadata'

export type Checkout = Pick<
  models.Checkout,
  | Stamped
  | 'status'
  | 'url'
  | 'client_secret'
  | 'expires_at'
  | 'success_url'
  | 'return_url'
  | 'amount'
  | 'trial_interval'
  | 'trial_interval_count'
  | 'trial_end'
  | 'customer_email'
  | 'external_customer_id'
  | 'subscription_id'
> &
  Partial<Pick<models.Checkout, 'tax_behavior'>> & { product_id: string }

export type Customer = Pick<models.SubscriptionCustomer, 'id' | 'email' | 'external_id'>

export type Subscription = Pick<
  models.Subscription,
  | Stamped
  | 'status'
  | 'amount'
  | 'checkout_id'
  | 'customer_id'
  | 'product_id'
  | 'trial_end'
  | 'current_period_end'
  | 'cancel_at_period_end'
  | 'pause_at_period_end'
> & { customer: Customer } & Partial<TaxTerms>

/** Fixed when a subscription is made. Polar's own subscription does not show these two fields. */
export type TaxTerms = Pick<models.Checkout, 'tax_behavior'> & {
  country: models.Address['country']
}

export type Order = Pick<
  models.Order,
  | Stamped
  | 'status'
  | 'paid'
  | 'net_amount'
  | 'total_amount'
  | 'refunded_amount'
  | 'refundable_amount'
  | 'subscription_id'
> & { subscription: Subscription; customer: Customer; isDisputed?: boolean }

export type Refund = Pick<models.Refund, 'id' | 'status' | 'amount' | 'order_id'>

export type Price = Pick<
  models.ProductPriceFixed,
  'price_amount' | 'price_currency' | 'tax_behavior' | 'is_archived'
> &
  Pick<models.ProductPrice, 'amount_type'>

export type Product = Pick<
  models.Product,
  | 'id'
  | 'name'
  | 'visibility'
  | 'trial_interval_count'
  | 'is_archived'
  | 'recurring_interval'
  | 'recurring_interval_count'
> & { prices: [Price, ...Price[]] }

/** Set up in the dashboard as docs/services.md says. */
const product = (
  number: number,
  name: string,
  cents: number,
  trialDays: number | null = null,
): Product => ({
  id: `00000000-0000-4000-8000-00000000000${number}`,
  name,
  visibility: 'private',
  is_archived: false,
  recurring_interval: 'month',
  recurring_interval_count: 1,
  trial_interval_count: trialDays,
  prices: [
    {
      amount_type: 'fixed',
      price_amount: cents,
      price_currency: 'usd',
      tax_behavior: 'exclusive',
      is_archived: false,
    },
  ],
})

/** By the setting that names each. Every stand-in has its own copy to change, as `products`. */
export const PRODUCTS = {
  POLAR_PRODUCT_GUARDIAN: product(1, 'Guardian', plans.guardian.cents),
  POLAR_PRODUCT_SENTINEL: product(2, 'Sentinel', plans.sentinel.cents),
  POLAR_PRODUCT_FORTRESS: product(3, 'Fortress', plans.fortress.cents),
  POLAR_PRODUCT_ENTERPRISE: product(4, 'Enterprise care', enterprise.care.cents, 30),
  POLAR_PRODUCT_ENTERPRISE_ACCESSIBILITY: product(
    5,
    'Enterprise care with accessibility',
    enterprise.care.cents + enterprise.accessibility.cents,
    30,
  ),
}

export const findProduct = (id?: string, products = PRODUCTS) =>
  Object.values(products).find((one) => one.id === id)

const ENDED: Subscription['status'][] = ['canceled', 'unpaid', 'incomplete_expired']

export const hasEnded = ({ status }: Subscription) => ENDED.includes(status)
