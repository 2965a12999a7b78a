import * as z from 'zod'
import { enterprise, formatPrice, plans } from '~/content/catalog'
import { formatList } from '~/platform/text'
import type { Product } from '../products'

// A product as it is set up in Polar's dashboard, and how that can differ from what the site sells.

const priceSchema = z.object({
  amount_type: z.string(),
  price_currency: z.string().nullish(),
  price_amount: z.int().nullish(),
  tax_behavior: z.string().nullish(),
  is_archived: z.boolean(),
})

export const productSchema = z.object({
  is_archived: z.boolean(),
  visibility: z.string(),
  recurring_interval: z.string().nullable(),
  recurring_interval_count: z.int().nullable(),
  prices: z.array(priceSchema).transform((prices) => prices.filter((one) => !one.is_archived)),
})

export type DashboardProduct = z.output<typeof productSchema>

const { care, accessibility } = enterprise

function catalogPrices(name: Product) {
  if (name === 'enterprise') return [care.cents]
  // Either total is right, so that nobody has to edit Polar at the minute the offer ends.
  if (name === 'enterprise_accessibility') {
    return [care.cents + accessibility.offerCents, care.cents + accessibility.cents]
  }
  return [plans[name].cents]
}

function priceFault(name: Product, [price, ...others]: DashboardProduct['prices']) {
  const isFixedUsd = price?.amount_type === 'fixed' && price.price_currency === 'usd'
  const cents = isFixedUsd && others.length === 0 ? price.price_amount : null
  if (typeof cents !== 'number') return 'a product that does not have one fixed price in US dollars'
  const expected = catalogPrices(name)
  if (expected.includes(cents)) return null
  return `a product that costs ${formatPrice(cents)}, not ${formatList(expected.map(formatPrice), 'or')}`
}

/** Each one completes "The setting names…". */
export function productFaults(name: Product, product: DashboardProduct) {
  if (product.is_archived) return ['an archived product']
  const isMonthly = product.recurring_interval === 'month' && product.recurring_interval_count === 1
  return [
    product.visibility === 'draft' ? 'a draft product, which cannot be bought' : null,
    isMonthly ? null : 'a product that is not billed monthly',
    priceFault(name, product.prices),
  ].filter((fault) => fault !== null)
}

/** What is worth changing, though the site can sell the product as it is. */
export const productCautions = [
  {
    applies: ({ visibility }: DashboardProduct) => visibility === 'public',
    advice: (settings: string) =>
      `Make ${settings} private: a customer can switch to a public product in the portal, say from ${formatPrice(plans.fortress.cents)} to ${formatPrice(care.cents)}`,
  },
  {
    // A price without a behavior follows the organization's default, which the token cannot read.
    applies: ({ prices }: DashboardProduct) =>
      prices.some(({ tax_behavior }) => tax_behavior && tax_behavior !== 'exclusive'),
    advice: (settings: string) =>
      `Make the price of ${settings} tax-exclusive: otherwise tax can come out of a sale at that price`,
  },
]
