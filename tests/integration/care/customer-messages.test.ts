import { parse as parseCsv } from 'csv-parse/sync'
import { beforeAll, expect, test } from 'vitest'
import { clientFor, sqlTime } from '../../../dev/harness/accounts'
import { staffClient } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { waitForMail } from '../../../dev/harness/mail'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { addSite, planCustomer } from '../../support/care'
import { addMember, befall, downloadOf, mainText } from '../../support/customers'
import { useSite } from '../../support/use-site'

const HOUR = 3_600_000

const site = useSite()
let staff, customer, clinic, other, othersSite

beforeAll(async () => {
  staff = await staffClient(site)
  customer = await planCustomer(site)
  other = await planCustomer(site, 'guardian')
  clinic = await addSite(site, customer, 'https://clinic.example/')
  othersSite = await addSite(site, other, 'https://other.example/')
})

const hiddenIn = ({ dom }) =>
  Object.fromEntries(
    dom.querySelectorAll('main [type=hidden]').map(({ attributes: a }) => [a.name, a.value]),
  )

const askedIn = ({ dom }) =>
  dom.querySelectorAll('main .input, main [type=checkbox]').map(({ attributes }) => attributes.name)

/** What a browser would post from the customer's form. */
const filledIn = async (client, answers) => ({
  ...hiddenIn(await client.get('/contact')),
  site: 'none',
  ...answers,
})

const send = async ({ client }, answers) =>
  client.submit('/contact', await filledIn(client, answers))

const stored = (message) => site.sql('SELECT * FROM enquiries WHERE message = ?', message)

async function rowIn(query, id) {
  const { dom } = await staff.get(`/admin?${query}`)
  return dom.querySelector(`a[href="/admin/leads/${id}"]`)?.text.replace(/\s+/g, ' ')
}

test('a customer is asked only what is new, and nobody else is served their form', async () => {
  const page = await customer.client.get(`/contact?site=${clinic.id}`)
  expect(askedIn(page)).toEqual(['site', 'message', 'urgent'])
  expect(mainText(page)).toContain('With your Fortress plan, we reply within 4 hours')
  expect(page.dom.querySelector('option[selected]').text).toBe('clinic.example')
  expect(page.headers.get('Cache-Control')).toBe('no-store')

  const [visitors, others] = [
    await createClient(site).get(`/contact?site=${clinic.id}`),
    await other.client.get(`/contact?site=${clinic.id}`),
  ]
  expect(askedIn(visitors)).toEqual(['name', 'email', 'company', 'message'])
  expect(mainText(others)).toContain('With your Guardian plan, we reply within 24 hours')
  for (const { text } of [visitors, others]) {
    for (const secret of ['clinic.example', customer.email]) expect(text).not.toContain(secret)
  }
})

test('a colleague has the same promise, and is asked for the name that we lack', async () => {
  const page = await (await addMember(site, customer)).client.get('/contact')
  expect(askedIn(page)).toEqual(['name', 'site', 'message', 'urgent'])
  expect(mainText(page)).toContain('within 4 hours')
})

test('an urgent message reaches the owner once, marked, and is in the CSV and the export', async () => {
  const answers = { site: clinic.id, urgent: 'on', message: '=Down <b>now</b>' }
  expect(mainText(await send(customer, answers))).toContain('We will reply within 4 hours')
  await send(customer, answers)
  const [{ id, reply_due_at: due }, ...repeats] = await stored(answers.message)
  expect(repeats).toEqual([])
  const [lead] = await site.sql('SELECT created_at FROM leads WHERE id = ?', id)
  expect((Date.parse(due) - Date.parse(lead.created_at)) / HOUR).toBeCloseTo(4, 1)

  const mail = await waitForMail(site, OWNER_EMAIL, id)
  expect(mail).toMatchObject({
    Subject: 'Urgent customer message about clinic.example: Fortress plan, reply within 4 hours',
    ReplyTo: customer.email,
  })
  for (const fact of ['Urgent: Yes', 'plan: Fortress plan', 'Website: https://clinic.example/']) {
    expect(mail.TextBody).toContain(fact)
  }
  expect((await staff.get(`/admin/leads/${id}`)).text).toContain(`/admin/sites/${clinic.id}`)

  const csv = parseCsv((await staff.get('/admin/leads.csv?source=customer')).text, {
    columns: true,
  })
  expect(csv.find((row) => row['Lead ID'] === id)).toMatchObject({
    'Customer’s plan': 'Fortress plan',
    Urgent: 'Yes',
    'Promised reply (hours)': '4',
    'Reply due (UTC)': due.slice(0, 19).replace('T', ' '),
  })
  const { requests } = await downloadOf(customer)
  expect(requests.find((request) => request.id === id).details).toMatchObject({
    siteUrl: 'https://clinic.example/',
    isUrgent: true,
    responseHours: 4,
  })
})

test('its clock runs, falls overdue, stops when answered, and runs on if reopened', async () => {
  await send(customer, { message: 'Clock' })
  await createClient(site).post('/contact', contactFields({ message: 'A visitor' }))
  const [[{ id }], [visitor]] = [await stored('Clock'), await stored('A visitor')]
  const mark = (status, shown) => staff.post(`/admin/leads/${id}`, { status, shown })
  const waiting = async () =>
    Number(/(\d+) customer messages? to answer/.exec(mainText(await staff.get('/admin')))?.[1] ?? 0)

  expect(await rowIn('source=customer&status=new', id)).toMatch(
    /Customer: Fortress plan Due in 3 h 5\d min, by \w+ \d+, \d{4}, \d\d:\d\d UTC/,
  )
  expect(await rowIn('source=customer', visitor.id)).toBeUndefined()
  expect(await rowIn('status=overdue', id)).toBeUndefined()
  const count = await waiting()

  await site.sql('UPDATE enquiries SET reply_due_at = ? WHERE id = ?', sqlTime(-1.5 * HOUR), id)
  expect(await rowIn('status=overdue', id)).toMatch(/Overdue .* Overdue by 1 h 3\d min/)
  expect(await rowIn('status=overdue', visitor.id)).toBeUndefined()

  await mark('contacted', 'new')
  const [{ answered_at }] = await stored('Clock')
  expect(await rowIn('', id)).toMatch(/Answered 1 h 3\d min late/)
  expect(await rowIn('status=overdue', id)).toBeUndefined()
  expect(await waiting()).toBe(count - 1)
  await mark('won', 'contacted')
  expect(await stored('Clock')).toMatchObject([{ answered_at }])

  await mark('new', 'won')
  expect(await rowIn('status=overdue', id)).toContain('Overdue by')
})

test('the released fields work for a customer, whose message is never held as spam', async () => {
  const fields = contactFields({ message: 'Released', company: 'Elsewhere', k7q: 'autofill' })
  await customer.client.post('/contact', fields)
  const [row] = await stored('Released')
  expect(row).toMatchObject({ email: fields.email, company: 'Elsewhere', response_hours: 4 })
  expect((await waitForMail(site, OWNER_EMAIL, row.id)).Subject).toMatch(/^Customer message: /)
})

test("another organization's site is refused like one that does not exist", async () => {
  for (const id of [othersSite.id, 'no-such-site']) {
    const page = await send(customer, { site: id, message: 'Not ours' })
    expect(page.status).toBe(400)
    expect(mainText(page)).toContain('That is not one of your sites')
    expect(page.dom.querySelector('textarea').text).toBe('Not ours')
    expect(page.text).not.toContain('other.example')
  }
  expect(await stored('Not ours')).toEqual([])
})

test('a session that ends mid-form loses nothing, even when the form has an error', async () => {
  const answers = { site: clinic.id, urgent: 'on', message: 'Signed out' }
  const fields = await filledIn(customer.client, answers)
  const signedOut = createClient(site)
  const invalid = await signedOut.post('/contact', { ...fields, message: '' })
  expect(hiddenIn(invalid)).toMatchObject({ site: clinic.id, urgent: 'on' })

  const kept = await signedOut.post('/contact', fields)
  expect([kept.status, await stored('Signed out')]).toEqual([401, []])
  expect(mainText(kept)).toContain('Not sent: you are signed out')
  const again = { ...hiddenIn(kept), message: kept.dom.querySelector('textarea').text }
  await (await clientFor(site, customer)).post('/contact', again)
  expect(await stored('Signed out')).toMatchObject([
    { site_id: clinic.id, is_urgent: 1, response_hours: 4 },
  ])
})

test('no response time is promised beyond what was bought', async () => {
  const buyer = await planCustomer(site, 'sentinel')
  const fields = await filledIn(buyer.client, { urgent: 'on', message: 'After the end' })
  const setProduct = (product) =>
    site.sql('UPDATE subscriptions SET product = ? WHERE id = ?', product, buyer.subscription.id)
  await setProduct('enterprise_accessibility')
  expect(mainText(await send(buyer, { message: 'Care' }))).toContain(
    'will reply within 24-48 hours',
  )
  expect(await rowIn('source=customer', (await stored('Care'))[0].id)).toContain('Due in 23 h')

  await setProduct('sentinel')
  await befall(site, 'revoke', buyer.subscription)
  const page = await buyer.client.submit('/contact', fields)
  expect(mainText(page)).toContain('will reply within 24-48 hours')
  expect(askedIn(page)).toContain('email')
  expect(await stored('After the end')).toMatchObject([{ is_urgent: 1, reply_due_at: null }])
})

test('a message outlives its site', async () => {
  const { id } = await addSite(site, customer, 'https://brief.example/')
  await send(customer, { site: id, message: 'Brief' })
  await site.sql('DELETE FROM sites WHERE id = ?', id)
  expect(await stored('Brief')).toMatchObject([
    { site_id: null, site_url: 'https://brief.example/' },
  ])
})

test("junk cannot push a customer's message into the owner's digest", async ({
  onTestFinished,
}) => {
  const restart = (settings) => site.stop().then(() => site.start(settings))
  onTestFinished(() => restart({ RATE_LIMIT_SCALE: '1000' }))
  // The owner's budget is then two notifications an hour, which the two purchases have used.
  await restart({ RATE_LIMIT_SCALE: '0.05' })
  await createClient(site).post('/contact', contactFields({ message: 'Junk' }))
  await send(other, { message: 'Amid junk' })
  const [[junk], [{ id }]] = [await stored('Junk'), await stored('Amid junk')]
  const [{ status }] = await site.sql('SELECT status FROM outbox WHERE lead_id = ?', junk.id)
  expect(status).toMatch(/deferred|digested/)
  await waitForMail(site, OWNER_EMAIL, id)
})
