import * as z from 'zod'

// The SDK validates neither responses nor events, so everything read from Polar is parsed here.

const id = z.string().min(1)
const time = z.iso.datetime({ offset: true }).transform((text) => new Date(text))
const webUrl = z.url({ protocol: /^https?$/ })

export const checkoutSchema = z.object({
  id,
  status: z.enum(['open', 'confirmed', 'succeeded', 'expired', 'failed']),
  url: webUrl,
  success_url: z.string().optional(),
  amount: z.int(),
  product_id: id.nullish(),
  expires_at: time,
  modified_at: time.nullish(),
  trial_end: time.nullish(),
})

export const customerSchema = z.object({
  email: z.string().nullish(),
  external_id: z.string().nullish(),
})

// Anyone with the dashboard can write metadata, so a value of another type is only left out.
const reference = id.optional().catch(undefined)

export const subscriptionSchema = z.object({
  id,
  status: z.string().min(1),
  checkout_id: id.nullable(),
  customer_id: id,
  // An order's copy of its subscription has none.
  customer: customerSchema.optional(),
  metadata: z
    .object({ organization_id: reference, user_id: reference, lead_id: reference })
    .prefault({}),
  product_id: id,
  amount: z.int(),
  trial_end: time.nullable(),
  current_period_end: time.nullable(),
  cancel_at_period_end: z.boolean(),
  pause_at_period_end: z.boolean(),
  created_at: time,
  modified_at: time.nullable(),
})

export const orderSchema = z.object({
  id,
  paid: z.boolean(),
  net_amount: z.int(),
  refunded_amount: z.int(),
  refundable_amount: z.int(),
  customer: customerSchema.optional(),
  created_at: time,
  subscription_id: id.nullable(),
  subscription: subscriptionSchema.nullish(),
})

export const refundSchema = z.object({ status: z.string() })

export const portalSchema = z.object({
  customer_portal_url: webUrl,
  customer: customerSchema,
})

export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), pagination: z.object({ max_page: z.int() }) })

export type PolarCheckout = z.output<typeof checkoutSchema>
export type PolarSubscription = z.output<typeof subscriptionSchema>
export type PolarOrder = z.output<typeof orderSchema>
