import { expect, test } from 'vitest'
import {
  confirmReview,
  detailsFields,
  headingIn,
  noticeIn,
  reachReview,
  step,
  valueIn,
  visit,
} from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { mailTo, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { useSite } from '../../support/use-site'

const site = useSite()

const rowsFor = (email) => site.sql('SELECT * FROM plan_requests WHERE email = ?', email)

const factIn = (page, label) =>
  page.dom.querySelectorAll('dt').find((term) => term.text === label)?.nextElementSibling.text

test.each([
  ['guardian', ' 2 ', '2', ''],
  ['guardian', '２', '2', ''],
  ['guardian', '', '1', ''],
  ['guardian', '99', '3', 'The Guardian plan includes up to 3 websites'],
  ['sentinel', '6', '5', 'The Sentinel plan includes up to 5 websites'],
  ['fortress', '10', '10', ''],
  ['fortress', '9'.repeat(400), '10', 'The Fortress plan includes up to 10 websites'],
  ['guardian', '0', '1', 'at least 1 website'],
  ['guardian', '-4', '1', 'at least 1 website'],
])('website count %#: on %s', async (plan, websiteCount, kept, note) => {
  const review = await reachReview(createClient(site), plan, detailsFields({ websiteCount }))
  expect(factIn(review, 'Number of websites')).toBe(kept)
  expect(noticeIn(review)).toEqual(note && expect.stringContaining(note))
})

test.each([
  ['websiteCount', 'two', 'Number of websites must be a whole number'],
  ['websiteCount', '2.5', 'Number of websites must be a whole number'],
  ['businessName', '\u200b \u00a0', 'Business name is required'],
  ['contactName', 'P', 'Contact name is required'],
  ['contactName', 'P'.repeat(121), 'Contact name must be 120 characters or fewer'],
  ['email', 'pat@example', 'Please enter a valid email address'],
  ['phone', '1'.repeat(41), 'Phone number must be 40 characters or fewer'],
])('bad %s is refused and kept (%#)', async (name, typed, message) => {
  const page = await reachReview(createClient(site), 'guardian', detailsFields({ [name]: typed }))
  expect(page.status).toBe(400)
  expect(noticeIn(page)).toContain(message)
  expect(valueIn(page, name)).toBe(typed)
})

test('what was typed stays text, and none of it is mailed to the unconfirmed email', async () => {
  const client = createClient(site)
  const typed = { businessName: '<b>Zoë</b>', contactName: '李明' }
  const phone = '+44 (0)20 7946 0000 ext. 12'
  const details = detailsFields({ ...typed, phone, email: 'Pat Doe <Typed@Example.COM>' })
  const review = await reachReview(client, 'guardian', details)
  expect(factIn(review, 'Business name')).toBe('<b>Zoë</b>')
  await confirmReview(client, review)

  expect(await rowsFor('typed@example.com')).toMatchObject([
    { business_name: '<b>Zoë</b>', contact_name: '李明', phone },
  ])
  const { Subject, TextBody, HtmlBody } = await waitForMail(site, 'typed@example.com')
  expect(Subject + TextBody + HtmlBody).not.toMatch(/Zoë|李明|7946/)
  expect((await waitForMail(site, OWNER_EMAIL, '李明')).HtmlBody).toContain('&lt;b&gt;Zoë')
})

test.each([
  ['guardian', '$1,500', 1500_00],
  ['sentinel', '$2,500', 2500_00],
  ['fortress', '$4,000', 4000_00],
])(
  '%s is reviewed and stored at %s, once however often it is confirmed',
  async (plan, price, cents) => {
    const client = createClient(site)
    const details = detailsFields()
    const review = await reachReview(client, plan, details)
    expect(review.dom.querySelector('main').text).toContain(`Total monthly charge ${price}`)
    await Promise.all([confirmReview(client, review), confirmReview(client, review)])
    await confirmReview(client, review)

    expect(await rowsFor(details.email)).toMatchObject([
      { plan, amount_cents: cents, status: 'new' },
    ])
    await outboxDrained(site)
    expect(mailTo(site, details.email)).toHaveLength(1)
  },
)

test('the notice points to our email only if that is not held', async () => {
  async function noticeAfter(fields) {
    const client = createClient(site)
    const reviewed = valueIn(await reachReview(client), 'reviewed')
    return noticeIn(await client.submit(step(3), { reviewed, acceptTerms: 'on', ...fields }))
  }
  expect(await noticeAfter({})).toContain('as our email explains')
  expect(await noticeAfter({ k7q: 'x' })).toContain('from your account. If you have none yet')
})

test('a link chooses the plan, and an unknown one leaves the default', async () => {
  const chosenAt = async (path) =>
    (await createClient(site).get(path)).dom.querySelector('[checked]').getAttribute('value')
  expect(await chosenAt('/start-now?plan=fortress')).toBe('fortress')
  expect(await chosenAt('/start-now?plan=__proto__&step=9')).toBe('guardian')
  const posted = await createClient(site).post(step(1), { plan: 'free' })
  expect([posted.status, noticeIn(posted)]).toEqual([400, expect.stringContaining('choose a plan')])
})

test('jumping ahead leads to the first unfinished step', async () => {
  const client = createClient(site)
  expect((await client.get(step(3))).location).toBe(step(1))
  await client.post(step(1), { plan: 'guardian' })
  expect((await client.get(step(3))).location).toBe(step(2))
  await client.post(step(2), detailsFields({ email: 'half', back: '1' }))
  expect((await client.get(step(3))).location).toBe(step(2))
  expect((await client.post(step(3), { acceptTerms: 'on' })).location).toBe(step(2))
})

test('an altered cookie starts over with a notice, and details sent with it are kept', async () => {
  const client = createClient(site)
  await reachReview(client)
  client.cookies.set('wizard', `A${client.cookies.get('wizard').slice(1)}`)
  const page = await visit(client, step(3))
  expect(headingIn(page)).toBe('Choose Your Protection Plan')
  expect(noticeIn(page)).toContain('Please start again')

  const late = await client.submit(step(2), detailsFields({ businessName: 'Typed Late' }))
  expect(noticeIn(late)).toContain('Please start again')
  const details = await client.submit(step(1), { plan: 'guardian' })
  expect(valueIn(details, 'businessName')).toBe('Typed Late')
})

test('a smaller plan checks the count again', async () => {
  const client = createClient(site)
  await reachReview(client, 'fortress', detailsFields({ websiteCount: '8' }))
  const review = await client.submit(`${step(1)}&from=review`, { plan: 'sentinel' })
  expect(factIn(review, 'Number of websites')).toBe('5')
  expect(noticeIn(review)).toContain('We changed the number of websites to 5')
})

test('Confirm does not place an order that another tab has changed', async () => {
  const client = createClient(site)
  const details = detailsFields()
  const firstTab = await reachReview(client, 'guardian', details)
  await client.post(step(1), { plan: 'fortress' })

  const again = await confirmReview(client, firstTab)
  expect(noticeIn(again)).toContain('Your order has changed')
  expect(factIn(again, 'Plan')).toBe('Fortress')
  expect(await rowsFor(details.email)).toEqual([])
  await confirmReview(client, again)
  expect(await rowsFor(details.email)).toMatchObject([{ plan: 'fortress' }])
})

test('Back keeps the cookie under 4 KB, and does not shorten a name into a valid one', async () => {
  const client = createClient(site)
  await client.post(step(1), { plan: 'guardian' })
  let seed = 1
  const next = () =>
    String.fromCodePoint(0x10000 + ((seed = (seed * 48271) % 2147483647) % 0xd0000))
  const names = ['businessName', 'contactName', 'email', 'phone', 'websiteCount']
  const fields = names.map((name) => [name, Array.from({ length: 600 }, next).join('')])
  const { headers } = await client.post(step(2), { ...Object.fromEntries(fields), back: '1' })
  const cookie = headers.getSetCookie().find((line) => line.startsWith('wizard='))
  expect(cookie.length).toBeLessThan(4096)
  expect([...valueIn(await client.get(step(2)), 'contactName')]).toHaveLength(121)
})
