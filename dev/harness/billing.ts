import { successUrl } from '../stand-ins/polar/pages'
import { clientFor, createUser } from './accounts'
import type { createClient } from './client'
import { prospectFields } from './forms'
import { newEmail } from './mail'
import type { Site } from './site'

type Client = ReturnType<typeof createClient>
type Page = Awaited<ReturnType<Client['get']>>

export const BILLING = '/enterprise?stage=billing'

export const step = (number: number) => `/start-now?step=${number}`

export const detailsFields = (changes: Record<string, string> = {}) => ({
  businessName: 'Example Health',
  contactName: 'Pat Doe',
  email: newEmail(),
  websiteCount: '2',
  ...changes,
})

export const valueIn = (page: Page, name: string) =>
  page.dom.querySelector(`input[name=${name}]`)?.getAttribute('value') ?? ''

export const noticeIn = (page: Page) => page.dom.querySelector('[data-notice]')?.text ?? ''

export const headingIn = (page: Page) => page.dom.querySelector('h1')?.text

/** Gets a page, following redirects within the site. */
export async function visit(client: Client, path: string): Promise<Page> {
  const page = await client.get(path)
  return page.location?.startsWith('/') ? visit(client, page.location) : page
}

export async function reachReview(client: Client, plan = 'guardian', details = detailsFields()) {
  await client.post(step(1), { plan })
  return client.submit(step(2), details)
}

export const confirmReview = (client: Client, review: Page) =>
  client.submit(step(3), { acceptTerms: 'on', reviewed: valueIn(review, 'reviewed') })

/** A signed-in user on the enterprise billing stage. */
export async function atBilling(site: Site, changes: Record<string, string> = {}) {
  const user = await createUser(site, { email: changes.email })
  const client = await clientFor(site, user)
  const fields = prospectFields({ email: user.email, ...changes })
  const page = await client.submit('/enterprise?stage=contact', fields)
  const shown = valueIn(page, 'shown')
  const purchase = () => client.post(BILLING, { shown })
  return { user, client, page, shown, purchase }
}

/** The same user, sent on to Polar. `comeBack` follows Polar's redirect to the site. */
export async function atCheckout(site: Site, changes: Record<string, string> = {}) {
  const buyer = await atBilling(site, changes)
  const { location } = await buyer.purchase()
  const checkout = site.polar.checkouts.find(({ url }) => url === location)
  if (!checkout) throw new Error(`Complete Purchase led to ${location}`)
  return { ...buyer, checkout, comeBack: () => visit(buyer.client, successUrl(checkout)) }
}

/** Everything that is stored of an enterprise buyer's purchase, as one row. */
export async function billingOf(site: Site, user: { id: string }) {
  const [row] = await site.sql(
    `SELECT p.lead_status, c.status AS checkout, s.status, s.cancel_at_period_end,
       s.current_period_end, s.first_paid_at,
       (SELECT count(*) FROM outbox WHERE lead_id = l.id AND kind = 'welcome') AS welcomes
     FROM leads l JOIN prospects p ON p.id = l.id
     LEFT JOIN checkouts c ON c.lead_id = l.id LEFT JOIN subscriptions s ON s.lead_id = l.id
     WHERE l.user_id = ?`,
    user.id,
  )
  return row
}
