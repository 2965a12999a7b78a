import { randomUUID } from 'node:crypto'
import type { models } from '@polar-sh/sdk/2027-01'
import { newRecord, now, type Ledger } from './ledger'
import { findProduct, hasEnded, type Checkout } from './records'
import { taxBehaviorOf } from './tax'

type Reply = [status: number, body: unknown]

const notFound: Reply = [404, { error: 'ResourceNotFound', detail: 'Not found' }]

/** Also what every route of a removed version answers. */
export const noSuchRoute: Reply = [404, { detail: 'Not Found' }]

const refused = (error: string): Reply => [403, { error, detail: 'The request was refused.' }]

const forbidden: Reply = [
  403,
  { error: 'insufficient_scope', error_description: 'The token lacks the scope for this request.' },
]

const found = (record: unknown): Reply => (record ? [200, record] : notFound)

const invalid = (field: string, msg: string): Reply => [
  422,
  { error: 'RequestValidationError', detail: [{ loc: ['body', field], msg, type: 'value_error' }] },
]

const hasDeadDomain = (email?: string | null) => email?.endsWith('.invalid')

function createCheckout(ledger: Ledger, origin: string, body: models.CheckoutCreate): Reply {
  const product = findProduct(body.products[0], ledger.products)
  if (!product) return invalid('products', 'Product does not exist.')
  if (product.is_archived) return invalid('products', 'Product is archived.')
  if (product.visibility === 'draft') return invalid('products', 'Product is a draft.')
  const metadata = body.metadata ?? {}
  if (Object.values(metadata).some((value) => !/^.{1,500}$/s.test(String(value)))) {
    return invalid('metadata', 'A value must have 1 to 500 characters.')
  }
  if (hasDeadDomain(body.customer_email)) {
    return invalid('customer_email', `The domain of ${body.customer_email} does not exist.`)
  }
  const price = body.prices?.[product.id]?.[0]
  const hasTrial = body.allow_trial !== false && body.trial_interval === 'day'
  const secret = `polar_c_${randomUUID()}`
  const checkout: Checkout = {
    ...newRecord(),
    status: 'open',
    client_secret: secret,
    url: `${origin}/checkout/${secret}`,
    expires_at: now(1),
    success_url: body.success_url ?? origin,
    return_url: body.return_url ?? null,
    product_id: product.id,
    // Polar would use the dashboard's price. That equals the catalog's, and would hide from the
    // tests that the site had sent none.
    amount: price?.amount_type === 'fixed' ? price.price_amount : 1_00,
    tax_behavior: taxBehaviorOf(price?.tax_behavior),
    trial_interval: hasTrial ? 'day' : null,
    trial_interval_count: hasTrial ? (body.trial_interval_count ?? null) : null,
    trial_end: null,
    customer_email: body.customer_email ?? null,
    external_customer_id: body.external_customer_id ?? null,
    subscription_id: null,
    metadata,
  }
  ledger.checkouts.push(checkout)
  return [201, checkout]
}

function revokeSubscription(ledger: Ledger, id: string): Reply {
  const subscription = ledger.subscriptions.find((one) => one.id === id)
  if (!subscription) return notFound
  if (hasEnded(subscription)) return refused('AlreadyCanceledSubscription')
  ledger.life.revoke(subscription)
  return [200, subscription]
}

/** There is no idempotency key, and a pending refund does not lower what can be refunded. */
function createRefund(ledger: Ledger, { order_id, amount }: models.RefundCreate): Reply {
  const order = ledger.orders.find(({ id }) => id === order_id)
  if (!order) return invalid('order_id', 'Order not found')
  if (amount < 1) return invalid('amount', 'Input should be greater than 0')
  if (order.status === 'refunded') return refused('RefundedAlready')
  if (amount > order.refundable_amount) return invalid('amount', 'It exceeds the refundable amount')
  if (order.isDisputed) return refused('RefundDisputedPayment')
  return [201, ledger.refund(order, amount)]
}

function createSession(ledger: Ledger, origin: string, customerId: string): Reply {
  const customer = ledger.customers.find(({ id }) => id === customerId)
  if (!customer) return invalid('customer_id', 'Customer does not exist.')
  const customer_portal_url = `${origin}/portal/${customer.id}`
  const expires_at = now(1 / 24)
  ledger.portalExpiry.set(customer.id, expires_at)
  return [201, { ...newRecord(), expires_at, customer_portal_url, customer }]
}

function updateCustomer(ledger: Ledger, id: string, { email }: models.CustomerUpdate): Reply {
  const customer = ledger.customers.find((one) => one.id === id)
  if (!customer || !email) return found(customer)
  if (hasDeadDomain(email)) return invalid('email', `The domain of ${email} does not exist.`)
  const holder = ledger.customerWithEmail(email)
  if (holder && holder !== customer) {
    return invalid('email', 'A customer with this email address already exists.')
  }
  ledger.changeEmail(customer, email)
  return [200, customer]
}

/** The SDK repeats a parameter to ask for any one of several values. */
const matches = (query: URLSearchParams, name: string, value: unknown) =>
  !query.has(name) || (value !== undefined && query.getAll(name).includes(String(value)))

function listSubscriptions(ledger: Ledger, query: URLSearchParams) {
  const keys = [...query.keys()].flatMap((name) => /^metadata\[(.+)\]$/.exec(name)?.[1] ?? [])
  const wanted = ledger.subscriptions.filter(
    ({ customer_id, metadata }) =>
      matches(query, 'customer_id', customer_id) &&
      keys.every((key) => matches(query, `metadata[${key}]`, metadata[key])),
  )
  return paged(wanted, query)
}

function listOrders(ledger: Ledger, query: URLSearchParams) {
  const wanted = ledger.orders.filter(
    ({ subscription_id, status }) =>
      matches(query, 'subscription_id', subscription_id) && matches(query, 'status', status),
  )
  return paged(wanted, query)
}

function paged(all: unknown[], query: URLSearchParams): Reply {
  // Fewer than were asked for, so that a caller that reads only one page is found out.
  const size = Math.min(Number(query.get('limit') ?? 10), 5)
  const start = (Number(query.get('page') ?? 1) - 1) * size
  const pagination = { total_count: all.length, max_page: Math.ceil(all.length / size) }
  return [200, { items: all.slice(start, start + size), pagination }]
}

/** The part of Polar's API that the site uses. */
export function answerApi(ledger: Ledger, method: string, url: URL, body: string): Reply {
  const [, , resource, id = ''] = url.pathname.split('/')
  const { origin, searchParams: query } = url
  /** Any one of an endpoint's scopes opens it. */
  const needing = (scopes: models.Scope[], answer: () => Reply) =>
    scopes.some((scope) => ledger.options.scopes.has(scope)) ? answer() : forbidden
  switch (`${method} ${resource}`) {
    case 'POST checkouts':
      return needing(['checkouts:write'], () => createCheckout(ledger, origin, JSON.parse(body)))
    case 'GET checkouts':
      return needing(['checkouts:read', 'checkouts:write'], () =>
        found(ledger.checkouts.find((one) => one.id === id)),
      )
    case 'GET products':
      return needing(['products:read', 'products:write'], () =>
        found(findProduct(id, ledger.products)),
      )
    case 'GET subscriptions':
      return needing(['subscriptions:read', 'subscriptions:write'], () =>
        id
          ? found(ledger.subscriptions.find((one) => one.id === id))
          : listSubscriptions(ledger, query),
      )
    case 'DELETE subscriptions':
      return needing(['subscriptions:write'], () => revokeSubscription(ledger, id))
    case 'POST refunds':
      return needing(['refunds:write'], () => createRefund(ledger, JSON.parse(body)))
    case 'GET refunds':
      return needing(['refunds:read', 'refunds:write'], () =>
        paged(
          ledger.refunds.filter((one) => matches(query, 'order_id', one.order_id)),
          query,
        ),
      )
    case 'GET orders':
      return needing(['orders:read'], () => listOrders(ledger, query))
    case 'PATCH customers':
      return needing(['customers:write'], () => updateCustomer(ledger, id, JSON.parse(body)))
    case 'POST customer-sessions':
      return needing(['customer_sessions:write'], () =>
        createSession(ledger, origin, JSON.parse(body).customer_id),
      )
    default:
      return noSuchRoute
  }
}
