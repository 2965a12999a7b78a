import { expect, test } from 'vitest'
import { clientFor, createUser } from '../../dev/harness/accounts'
import {
  confirmReview,
  detailsFields,
  reachReview,
  step,
  valueIn,
  visit,
} from '../../dev/harness/billing'
import { createClient } from '../../dev/harness/client'
import { auditFields, contactFields, prospectFields } from '../../dev/harness/forms'
import { newEmail } from '../../dev/harness/mail'
import { offerOn, postScan, scanWith } from '../../dev/harness/scans'
import { useSite } from '../support/use-site'

const site = useSite()

type Client = ReturnType<typeof createClient>

const requests: Record<string, (client: Client, email: string) => Promise<unknown>> = {
  trial: (client, email) => client.post('/free-trial', prospectFields({ email })),
  audit: (client, email) => client.post('/audit', auditFields({ email })),
  enterprise: (client, email) => client.post('/enterprise', prospectFields({ email })),
  plan: async (client, email) =>
    confirmReview(client, await reachReview(client, 'guardian', detailsFields({ email }))),
  enquiry: (client, email) => client.post('/contact', contactFields({ email })),
  callback: (client, email) => client.post('/book', { name: 'Pat Doe', email }),
}

const emailOn = async (client: Client, path: string) => valueIn(await client.get(path), 'email')

const FORMS = ['/book', '/auth', '/auth/sign-up', '/auth/link', '/auth/reset']

const emailsOnForms = (client: Client) => Promise.all(FORMS.map((path) => emailOn(client, path)))

test('forms are filled from the last request of any kind, until a sign-out', async () => {
  const client = createClient(site)
  const inOrder = Object.entries(requests)
  for (const [kind, send] of [...inOrder, ...inOrder.slice(0, 2).reverse()]) {
    const email = newEmail()
    await send(client, email)
    expect(await emailsOnForms(client), kind).toEqual(FORMS.map(() => email))
  }
  expect(await emailsOnForms(createClient(site))).toEqual(FORMS.map(() => ''))

  await client.post('/auth', { email: newEmail(), password: 'wrong' })
  await client.post('/auth/sign-out')
  expect(await emailsOnForms(client)).toEqual(FORMS.map(() => ''))
})

test('an unconfirmed order fills in sign-up, but is not a request', async () => {
  const client = createClient(site)
  const [sent, drafted] = [newEmail(), newEmail()]
  await client.post('/audit', auditFields({ email: sent }))
  await reachReview(client, 'guardian', detailsFields({ email: drafted }))
  expect(await emailOn(client, '/auth/sign-up')).toBe(drafted)
  expect(await emailOn(client, '/book')).toBe(sent)
})

test('a request for someone else does not displace a signed-in visitor', async () => {
  const user = await createUser(site)
  const client = await clientFor(site, user)
  await client.post('/contact', contactFields({ email: user.email, name: 'Newest Name' }))
  expect(valueIn(await client.get('/book'), 'name')).toBe('Newest Name')
  await client.post('/contact', contactFields())
  expect(await emailOn(client, '/book')).toBe(user.email)
})

test('no page shows a customer their own email or website in punycode', async () => {
  const [email, website] = ['kim@bücher.example', 'münchen.example']
  const client = await clientFor(
    site,
    await createUser(site, { email: 'kim@xn--bcher-kva.example' }),
  )
  const received = await client.submit('/audit', auditFields({ email, website_url: website }))
  const scan = { ...scanWith(), site_url: 'https://xn--mnchen-3ya.example/' }
  const { report_url } = await postScan(site, offerOn(received.dom).code, scan)
  await client.post('/free-trial', prospectFields({ email, siteUrl: website }))
  const billing = await client.submit('/enterprise', prospectFields({ email, siteUrl: website }))
  const review = await reachReview(client, 'guardian', detailsFields({ email }))
  const account = await client.get('/account')
  const linked = [
    ...billing.dom.querySelectorAll('a[href^="/account/quote/"]'),
    ...account.dom.querySelectorAll('a[href^="/account/reports/"]'),
  ].map((a) => a.attributes.href ?? '')
  expect(linked).toHaveLength(2)

  for (const path of [
    ...['/audit', '/audit?stage=received', '/free-trial?stage=contact', '/free-trial-success'],
    ...['/enterprise?stage=contact', '/enterprise?stage=billing', step(2), step(3)],
    ...['/book', '/contact', '/auth/reset', report_url, ...linked],
    ...['/account', '/account/email', '/account/team', '/account/join', '/account/delete'],
  ]) {
    const main = (await visit(client, path)).dom.querySelector('main')?.innerHTML
    expect.soft(main, path).toMatch(/bücher|münchen/)
    // A link's target is for the browser, which needs the ASCII form.
    const shown = main?.replace(/href="https?:[^"]*"/g, '')
    expect.soft(shown?.match(/.{0,60}xn--.{0,20}/g), path).toBeNull()
  }

  await confirmReview(client, review)
  expect(
    await site.sql("SELECT kind FROM leads WHERE email = 'kim@xn--bcher-kva.example'"),
  ).toHaveLength(4)
})
