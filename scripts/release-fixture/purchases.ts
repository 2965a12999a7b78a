import assert from 'node:assert/strict'
import { BILLING, step, valueIn } from '../../dev/harness/billing'
import type { Site } from '../../dev/harness/site'
import { cookiesOf, pathOf, type Client } from '../../dev/releases/visitor'
import { open, post, signUp, submit } from './steps'

/** Fills in the wizard, and returns the path of its review step. */
export async function reviewPlan(client: Client, plan: string, email: string) {
  await post(client, step(1), { plan })
  return post(client, step(2), {
    businessName: `The ${plan} company`,
    contactName: `Contact for ${plan}`,
    email,
    phone: '020 7946 0000',
    websiteCount: '2',
  })
}

export async function orderPlan(client: Client, plan: string, email: string) {
  const review = await open(client, await reviewPlan(client, plan, email))
  await submit(client, step(3), { acceptTerms: 'on', reviewed: valueIn(review, 'reviewed') })
}

async function startCheckout(site: Site, client: Client, path: string) {
  const url = await post(client, path, { shown: valueIn(await open(client, path), 'shown') })
  const checkout = site.polar.checkouts.find((one) => one.url === url)
  assert.ok(checkout, `The purchase led to ${url}`)
  return checkout
}

export async function atPlanCheckout(
  site: Site,
  email: string,
  plan: string,
  contactEmail = email,
) {
  const client = await signUp(site, email)
  await orderPlan(client, plan, contactEmail)
  const link = (await open(client, '/account')).dom.querySelector('a[href^="/account/pay/"]')
  const checkout = await startCheckout(site, client, link?.getAttribute('href') ?? '')
  return { email, client, checkout }
}

async function atEnterpriseCheckout(site: Site, email: string) {
  const client = await signUp(site, email)
  const fields = { name: 'Enid Prise', email, siteUrl: 'enterprise.example' }
  await post(client, '/enterprise?stage=contact', fields)
  return { email, client, checkout: await startCheckout(site, client, BILLING) }
}

/** Presses Pay on Polar's page, and comes back to the site. */
export async function pay(site: Site, buyer: Awaited<ReturnType<typeof atPlanCheckout>>) {
  const { email, client, checkout } = buyer
  const body = new URLSearchParams({ choice: 'pay' })
  const paid = await fetch(checkout.url, { method: 'POST', body, redirect: 'manual' })
  await site.polar.webhooks.sent()
  await client.get(pathOf(paid.headers.get('Location') ?? ''))

  const subscription = site.polar.subscriptions.find((one) => one.checkout_id === checkout.id)
  assert.ok(subscription)
  const price = `$${(subscription.amount / 100).toLocaleString('en-US')}`
  return { email, cookies: cookiesOf(client), subscriptionId: subscription.id, price }
}

/** An enterprise trial, a paid plan, one paid for another contact, and a checkout left open. */
export async function addPurchases(site: Site) {
  const contact = 'agency-client@example.com'
  const buyers = [
    await pay(site, await atEnterpriseCheckout(site, 'enterprise@example.com')),
    await pay(site, await atPlanCheckout(site, 'plan-buyer@example.com', 'guardian')),
    await pay(site, await atPlanCheckout(site, 'agency@example.com', 'sentinel', contact)),
  ]
  const { email, client, checkout } = await atPlanCheckout(site, 'paying@example.com', 'fortress')
  return {
    buyers,
    otherContact: { email: contact, cookies: cookiesOf(await signUp(site, contact)) },
    openCheckout: { email, cookies: cookiesOf(client), checkoutId: checkout.id },
  }
}
