import { randomUUID } from 'node:crypto'
import type { models } from '@polar-sh/sdk/2027-01'
import { defaultOptions } from './options'
import {
  findProduct,
  hasEnded,
  PRODUCTS,
  type Checkout,
  type Customer,
  type Order,
  type Refund,
  type Subscription,
  type TaxTerms,
} from './records'
import { taxBehaviorOf, taxed } from './tax'

type EventType = models.WebhookEventType

type Buyer = Pick<Checkout, 'customer_email' | 'external_customer_id'>

type Sale = Pick<
  Subscription,
  'product_id' | 'amount' | 'tax_behavior' | 'country' | 'checkout_id' | 'metadata'
>

const DAY = 86_400_000

let lastTick = 0

/** Never the same twice, and with Polar's six decimals. */
export function now(plusDays = 0) {
  lastTick = Math.max(lastTick + 1, Date.now())
  return new Date(lastTick + plusDays * DAY).toISOString().replace('Z', '417Z')
}

export const newRecord = () => ({ id: randomUUID(), created_at: now(), modified_at: null })

/** What Polar holds, and what happens to it, with the events that each change sends. */
export function createLedger(emit: (type: EventType, data: unknown) => void) {
  const checkouts: Checkout[] = []
  const customers: Customer[] = []
  const subscriptions: Subscription[] = []
  const orders: Order[] = []
  const refunds: Refund[] = []
  const products = structuredClone(PRODUCTS)
  const options = defaultOptions()
  /** By customer id: when the newest link to the portal stops working. */
  const portalExpiry = new Map<string, string>()

  function change<Item extends object>(item: Item, changes: Partial<Item>, ...types: EventType[]) {
    Object.assign(item, changes, { modified_at: now() })
    for (const type of types) emit(type, item)
  }

  const setStatus = (checkout: Checkout, status: Checkout['status']) =>
    change(checkout, { status }, status === 'expired' ? 'checkout.expired' : 'checkout.updated')

  const update = (
    subscription: Subscription,
    changes: Partial<Subscription>,
    ...types: EventType[]
  ) => change(subscription, changes, 'subscription.updated', ...types)

  function dashboardTerms(product_id: string) {
    const price = findProduct(product_id, products)?.prices[0]
    if (!price) throw new Error(`The stand-in has no product ${product_id}`)
    return {
      product_id,
      amount: price.price_amount,
      tax_behavior: taxBehaviorOf(price.tax_behavior),
    }
  }

  const customerWithEmail = (email: string | null) =>
    customers.find((one) => email && one.email?.toLowerCase() === email.toLowerCase())

  const knownCustomer = ({ customer_email, external_customer_id: id }: Buyer) =>
    customers.find((one) => id && one.external_id === id) ?? customerWithEmail(customer_email)

  /** Someone already known keeps their record: neither a new email nor the external id is added. */
  function customerFor(buyer: Buyer) {
    const known = knownCustomer(buyer)
    if (known) return known
    const customer = {
      id: randomUUID(),
      email: buyer.customer_email,
      external_id: buyer.external_customer_id,
    }
    customers.push(customer)
    return customer
  }

  /** Subscriptions and orders share the customer's record, so they show the change too. */
  function changeEmail(customer: Customer, email: string) {
    customer.email = email
    emit('customer.updated', customer)
  }

  const subscriptionsOf = (customer?: Customer) =>
    subscriptions.filter((one) => one.customer_id === customer?.id)

  function charge(subscription: Subscription, amount: number) {
    const amounts = taxed(amount, subscription)
    const order: Order = {
      ...newRecord(),
      status: 'paid',
      paid: true,
      ...amounts,
      refunded_amount: 0,
      refundable_amount: amounts.net_amount,
      subscription_id: subscription.id,
      subscription,
      customer: subscription.customer,
      metadata: subscription.metadata,
    }
    orders.push(order)
    emit('order.paid', order)
  }

  /** The order shows a refund only once it has succeeded. */
  function finishRefund(refund: Refund, status: 'succeeded' | 'failed' = 'succeeded') {
    refund.status = status
    const order = orders.find(({ id }) => id === refund.order_id)
    if (!order || status === 'failed') return
    const refundable_amount = order.refundable_amount - refund.amount
    const changes = {
      status: refundable_amount > 0 ? 'partially_refunded' : 'refunded',
      refunded_amount: order.refunded_amount + refund.amount,
      refundable_amount,
    } as const
    change(order, changes, 'order.updated', 'order.refunded')
  }

  /** By the API, in the dashboard, or by Polar itself. It does not end the subscription. */
  function refund(order: Order, amount = order.refundable_amount) {
    const made: Refund = { id: randomUUID(), status: 'pending', amount, order_id: order.id }
    refunds.push(made)
    if (!options.slowRefunds) finishRefund(made)
    return made
  }

  const ordersOf = ({ id }: Subscription) => orders.filter((one) => one.subscription_id === id)

  const revoke = (one: Subscription) =>
    update(one, { status: 'canceled', pause_at_period_end: false }, 'subscription.revoked')

  function subscribe(customer: Customer, sale: Sale, trialDays: number | null) {
    const periodEnd = now(trialDays ?? 30)
    const subscription: Subscription = {
      ...newRecord(),
      ...sale,
      status: trialDays ? 'trialing' : 'active',
      customer_id: customer.id,
      customer,
      trial_end: trialDays ? periodEnd : null,
      current_period_end: periodEnd,
      cancel_at_period_end: false,
      pause_at_period_end: false,
    }
    subscriptions.push(subscription)
    emit('subscription.created', subscription)
    emit('subscription.active', subscription)
    charge(subscription, trialDays ? 0 : sale.amount)
    return subscription
  }

  /** The card is accepted. The checkout's own `subscription_id` stays null. */
  function succeed(
    checkout: Checkout,
    { country = 'US' }: Partial<Pick<TaxTerms, 'country'>> = {},
  ) {
    const { id: checkout_id, product_id, amount, tax_behavior, metadata } = checkout
    const customer = customerFor(checkout)
    const losesTrial =
      options.preventTrialAbuse && subscriptionsOf(customer).some((one) => one.trial_end)
    const subscription = subscribe(
      customer,
      { checkout_id, product_id, amount, tax_behavior, country, metadata },
      losesTrial ? null : checkout.trial_interval_count,
    )
    checkout.trial_end = subscription.trial_end
    setStatus(checkout, 'succeeded')
    return subscription
  }

  /** A sale that the site had no part in. */
  function sellInDashboard({ email, productId }: { email: string; productId: string }) {
    const sale = { ...dashboardTerms(productId), checkout_id: null, metadata: {} }
    return subscribe(customerFor({ customer_email: email, external_customer_id: null }), sale, null)
  }

  /** The buyer picks a product on Polar's page, and the price that the site set is lost. */
  function changeProduct(checkout: Checkout, productId: string) {
    if (checkout.status !== 'open') throw new Error(`The checkout is ${checkout.status}, not open`)
    change(checkout, dashboardTerms(productId), 'checkout.updated')
  }

  /** Whether Polar would refuse this buyer a second subscription. */
  const isSubscribed = (checkout: Checkout) =>
    !options.allowMultipleSubscriptions &&
    subscriptionsOf(knownCustomer(checkout)).some(
      (one) => !hasEnded(one) && one.status !== 'paused',
    )

  return {
    checkouts,
    customers,
    subscriptions,
    orders,
    refunds,
    products,
    options,
    portalExpiry,
    customerWithEmail,
    changeEmail,
    subscriptionsOf,
    setStatus,
    succeed,
    sellInDashboard,
    changeProduct,
    isSubscribed,
    ordersOf,
    refund,
    finishRefund,
    /** What can befall a subscription. `subscription.active` is not sent again on conversion. */
    life: {
      renew(one: Subscription) {
        const current_period_end = new Date(Date.parse(one.current_period_end) + 30 * DAY).toJSON()
        update(one, { status: 'active', current_period_end }, 'subscription.cycled')
        charge(one, one.amount)
      },
      failPayment: (one: Subscription) =>
        update(one, { status: 'past_due' }, 'subscription.past_due'),
      cancel: (one: Subscription) =>
        update(
          one,
          { cancel_at_period_end: true, pause_at_period_end: false },
          'subscription.canceled',
        ),
      uncancel: (one: Subscription) =>
        update(one, { cancel_at_period_end: false }, 'subscription.uncanceled'),
      revoke,
      /** Polar ends a subscription after a dispute, won or lost, and refunds nothing of that order. */
      dispute(one: Subscription) {
        for (const order of ordersOf(one).slice(-1)) order.isDisputed = true
        revoke(one)
      },
      schedulePause: (one: Subscription) => update(one, { pause_at_period_end: true }),
      pause: (one: Subscription) =>
        update(one, { status: 'paused', pause_at_period_end: false }, 'subscription.paused'),
      /** Starts a new period, which is charged at once. */
      resume(one: Subscription) {
        update(one, { status: 'active', current_period_end: now(30) }, 'subscription.resumed')
        charge(one, one.amount)
      },
      /** A change of plan in the portal. It has no event of its own, and tax stays as it was. */
      switchProduct(one: Subscription, productId: string) {
        const endsTrial =
          one.status === 'trialing' && !findProduct(productId, products)?.trial_interval_count
        const billing = { status: 'active', trial_end: now(), current_period_end: now(30) } as const
        const { amount } = dashboardTerms(productId)
        update(one, { product_id: productId, amount, ...(endsTrial && billing) })
        if (endsTrial) charge(one, amount)
      },
    },
  }
}

export type Ledger = ReturnType<typeof createLedger>
