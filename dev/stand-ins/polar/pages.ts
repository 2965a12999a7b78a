import { escapeHtml } from '../loopback'
import type { Ledger } from './ledger'
import { findProduct, hasEnded, type Checkout, type Subscription } from './records'

export type Outcome = { html: string } | { redirect: string }

export const page = (title: string, body: string): Outcome => ({
  html: `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title><link rel="icon" href="data:,"><style>:root{color-scheme:light dark}body{font:1rem/1.6 system-ui;max-width:36rem;margin:3rem auto;padding:0 1rem}button{font:inherit;min-height:2.75rem;margin:0 .5rem .5rem 0;padding:0 1rem}</style></head><body><main><h1>${title}</h1><p>This stands in for Polar. No money moves.</p>${body}</main></body></html>`,
})

/** A form of buttons, each of which posts its key as `choice`, to this page with the given query. */
export const choices = (labels: Record<string, string>, query = '') =>
  `<form method="post"${query && ` action="?${query}"`}>${Object.entries(labels)
    .map(
      ([value, label]) => `<button type="submit" name="choice" value="${value}">${label}</button>`,
    )
    .join('')}</form>`

const describe = ({ product_id, amount }: Checkout | Subscription) =>
  `${findProduct(product_id)?.name}: $${(amount / 100).toLocaleString('en-US')} a month`

const isPast = (time?: string) => time !== undefined && Date.parse(time) <= Date.now()

export const successUrl = ({ id, success_url }: Checkout) =>
  `${success_url.replace('{CHECKOUT_ID}', id)}&customer_session_token=polar_cst_secret`

export function checkoutPage(ledger: Ledger, checkout: Checkout, choice: string | null): Outcome {
  const { trial_interval_count: trialDays, return_url } = checkout
  const form = (problem = '') =>
    page(
      'Stand-in checkout',
      `${problem && `<p role="alert">${problem}</p>`}<p>${describe(checkout)}${trialDays ? `, after a ${trialDays}-day trial` : ''}</p>
      ${choices({ pay: 'Pay', decline: 'Decline the card', wait: 'Leave it processing' })}
      <p><a href="${escapeHtml(return_url ?? '/')}">Back to the site</a></p>`,
    )

  if (checkout.status === 'open' && isPast(checkout.expires_at))
    ledger.setStatus(checkout, 'expired')
  if (checkout.status === 'expired') return page('This checkout has expired', '')
  if (checkout.status === 'succeeded') return { redirect: successUrl(checkout) }
  if (!choice) return form()
  if (ledger.isSubscribed(checkout)) return form('You already have an active subscription.')
  ledger.setStatus(checkout, 'confirmed')
  if (choice === 'decline') {
    ledger.setStatus(checkout, 'open')
    return form('The card was declined.')
  }
  if (choice === 'pay') ledger.succeed(checkout)
  return { redirect: successUrl(checkout) }
}

const happenings = {
  cancel: 'Cancel at the end of the period',
  uncancel: 'Keep the subscription',
  renew: 'Skip to the next payment',
  failPayment: 'Fail the next payment',
  schedulePause: 'Pause at the end of the period',
  pause: 'Pause it',
  resume: 'Resume it',
  revoke: 'End it now',
  dispute: 'Dispute the last payment',
} satisfies Record<Exclude<keyof Ledger['life'], 'switchProduct'>, string>

/** The buttons for one subscription. A change of plan is keyed by the product's id. */
function offers(ledger: Ledger, one: Subscription): Record<string, string> {
  const { resume, ...whileRunning } = happenings
  if (hasEnded(one)) return {}
  if (one.status === 'paused') return { resume, revoke: happenings.revoke }
  const switches = Object.values(ledger.products)
    .filter(
      ({ id, visibility, is_archived }) =>
        visibility === 'public' && !is_archived && id !== one.product_id,
    )
    .map(({ id, name }) => [id, `Switch to ${name}`])
  return { ...whileRunning, ...Object.fromEntries(switches) }
}

function choose(ledger: Ledger, one: Subscription, choice: string) {
  if (!Object.hasOwn(offers(ledger, one), choice)) return
  if (choice in happenings) ledger.life[choice as keyof typeof happenings](one)
  else ledger.life.switchProduct(one, choice)
}

function summary(ledger: Ledger, one: Subscription) {
  const ending = one.cancel_at_period_end ? ', and will not renew' : ''
  const buttons = hasEnded(one) ? '' : choices(offers(ledger, one), `subscription=${one.id}`)
  return `<p>${describe(one)}. It is ${one.status}${ending}.</p>${buttons}`
}

/** The portal of the customer who has this subscription, to which the choice applies. */
export function portalPage(ledger: Ledger, one: Subscription, choice: string | null) {
  if (isPast(ledger.portalExpiry.get(one.customer_id))) return page('This link has expired', '')
  if (choice) choose(ledger, one, choice)
  const shown = ledger
    .subscriptionsOf(one.customer)
    .filter((each) => each === one || !hasEnded(each))
  return page('Stand-in portal', shown.map((each) => summary(ledger, each)).join(''))
}
