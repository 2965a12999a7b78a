import { parse as parseCsv } from 'csv-parse/sync'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { publicPaths } from '~/content/pages'
import { clientFor, createUser, sqlTime } from '../../dev/harness/accounts'
import { erase, sendLead, staffClient, tablesHolding } from '../../dev/harness/admin'
import { visit } from '../../dev/harness/billing'
import { createClient } from '../../dev/harness/client'
import { contactFields } from '../../dev/harness/forms'
import { waitForMail } from '../../dev/harness/mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { useSite } from '../support/use-site'

const site = useSite()
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

const SEARCH = { Referer: 'https://www.search.example/?q=my+symptoms' }
const GPC = { 'Sec-GPC': '1' }

const sourceSetBy = ({ headers }) => headers.getSetCookie().find((line) => /^source=/.test(line))

const heldBy = ({ cookies }) =>
  cookies.has('source') ? JSON.parse(Buffer.from(cookies.get('source'), 'base64url')) : null

async function arrive(path, headers) {
  const client = createClient(site)
  await client.get(path, headers)
  return client
}

/** Sends a message, and returns its id and those columns of its source that have a value. */
async function leadFrom(client, { headers, ...changes } = {}) {
  const fields = contactFields(changes)
  expect((await client.post('/contact', fields, headers)).status).toBe(303)
  const [{ id, ...source }] = await site.sql(
    `SELECT id, utm_source, utm_medium, utm_campaign, utm_term, utm_content, landing_path,
       referrer_host FROM leads WHERE email = ?`,
    fields.email,
  )
  return { id, source: Object.fromEntries(Object.entries(source).filter(([, value]) => value)) }
}

async function csvRow(id) {
  const rows = parseCsv((await staff.get('/admin/leads.csv')).text, { columns: true })
  return rows.find((row) => row['Lead ID'] === id)
}

test('a tagged visit, two more pages and a form give a lead with its campaign, and the next visitor’s has none', async () => {
  const tags = 'utm_source=Ads&utm_medium=cpc&utm_campaign=spring&utm_term=wp+care&utm_content=b'
  const first = await arrive(`/plans?${tags}&gclid=click-1`, SEARCH)
  await first.get('/', { Referer: `${site.url}/plans` })
  await first.get('/trust', { Referer: `${site.url}/` })
  const { id } = await leadFrom(first)

  const next = await arrive('/plans')
  expect(next.cookies.size).toBe(0)
  expect((await leadFrom(next)).source).toEqual({})

  const shown = {
    'Campaign source': 'Ads',
    'Campaign medium': 'cpc',
    Campaign: 'spring',
    'Campaign term': 'wp care',
    'Campaign content': 'b',
    'First page': '/plans',
    'Referring site': 'search.example',
  }
  const mail = await waitForMail(site, OWNER_EMAIL, id)
  const { dom } = await staff.get(`/admin/leads/${id}`)
  const facts = dom.querySelectorAll('dt').map((dt) => `${dt.text}: ${dt.nextElementSibling.text}`)
  for (const [label, value] of Object.entries(shown)) {
    expect(mail.TextBody).toContain(`\n${label}: ${value}\n`)
    expect(facts).toContain(`${label}: ${value}`)
  }
  const row = await csvRow(id)
  expect(row).toMatchObject(shown)
  expect(Object.keys(row).slice(30, 38)).toEqual(['Answered (UTC)', ...Object.keys(shown)])
  const inbox = await staff.get('/admin')
  expect(inbox.dom.querySelector(`a[href$="${id}"]`).text).toContain('Came from: Ads / spring')
})

test('the cookie ends with the browser, and is the same for all who follow one link', async () => {
  const lines = []
  for (const click of ['gclid=one', 'fbclid=two']) {
    const headers = { Referer: `https://search.example/${click}` }
    lines.push(sourceSetBy(await createClient(site).get(`/?utm_source=ads&${click}`, headers)))
  }
  expect(lines[0]).toMatch(/^source=[\w-]+; Path=\/; HttpOnly; SameSite=Lax$/)
  expect(lines[1]).toBe(lines[0])
})

test('tagged visitors share the cached page, and none gets another’s cookie', async () => {
  // Nobody has asked for this page yet, so they all wait for one rendering.
  const names = ['a', '', 'b', '']
  const answers = await Promise.all(
    names.map((name) => createClient(site).get(`/terms?${name && `utm_source=${name}`}`)),
  )
  const etag = answers[0].headers.get('ETag')
  expect(etag).toBeTruthy()
  expect(answers.map(({ headers }) => headers.get('ETag'))).toEqual(names.map(() => etag))
  expect(answers.map((answer) => Boolean(sourceSetBy(answer)))).toEqual(names.map(Boolean))

  const client = createClient(site)
  const unchanged = await client.get('/terms?utm_source=c', { 'If-None-Match': etag })
  expect([unchanged.status, heldBy(client).utmSource]).toEqual([304, 'c'])
  const again = await client.get('/terms')
  expect([again.headers.get('ETag'), sourceSetBy(again)]).toEqual([etag, undefined])
})

test('every public page takes tags, also through a redirect', async () => {
  for (const path of [...publicPaths, '/Plans/']) {
    const client = createClient(site)
    await visit(client, `${path}?utm_source=ads`)
    const landingPath = path === '/Plans/' ? '/plans' : path
    expect.soft(heldBy(client), path).toEqual({ utmSource: 'ads', landingPath })
  }
})

test.each([
  ['/', {}],
  ['/?gclid=1&utm_source=&utm_id=7', {}],
  ['/', { Referer: 'not a URL' }],
  ['/', { Referer: 'https://127.0.0.1/' }],
  ['/plans', { Referer: 'https://sandbox.polar.sh/checkout/1' }],
  ['/?utm_source=ads', { 'Sec-Fetch-Dest': 'image' }],
  ['/robots.txt?utm_source=ads', {}],
  ['/reports/secret', SEARCH],
  ['/auth/confirm?token=secret', SEARCH],
  ['/?utm_source=ads', GPC],
  ['/contact?utm_source=ads', GPC],
])('%s with %j is no arrival', async (path, headers) => {
  expect(heldBy(await arrive(path, headers))).toBeNull()
})

test.each(['/reports/secret', '/downloads/secret', '/opt-out/secret', '/mistyped'])(
  'tags on %s are kept without the path',
  async (path) => {
    expect(heldBy(await arrive(`${path}?utm_source=ads&token=secret`))).toEqual({
      utmSource: 'ads',
    })
  },
)

test('a campaign replaces a bare referrer, and nothing replaces a campaign', async () => {
  const client = await arrive('/trust', SEARCH)
  await client.get('/', { Referer: 'https://other.example/' })
  expect(heldBy(client)).toEqual({ landingPath: '/trust', referrerHost: 'search.example' })
  await client.get('/audit?utm_campaign=spring')
  await client.get('/enterprise', { Referer: 'https://polar.sh/' })
  await client.get('/book?utm_source=mail', { Referer: 'https://webmail.example/' })
  expect((await leadFrom(client)).source).toEqual({
    utm_campaign: 'spring',
    landing_path: '/audit',
  })
})

test('odd tags are cut, and stay text everywhere', async () => {
  const query = [
    'utm_source=&utm_source=%3Cimg+src%3Dx%3E&utm_source=third',
    'utm_medium=%E0%A4%A%zz',
    'utm_campaign=%3D1%2B1',
    'utm_term=a%00%0D%0ASet-Cookie:+b%E2%80%AE',
    `utm_content=x${encodeURIComponent('🙂'.repeat(500))}`,
  ]
  const { id, source } = await leadFrom(await arrive(`/?${query.join('&')}`))
  expect(source).toEqual({
    utm_source: '<img src=x>',
    utm_medium: '\ufffd%A%zz',
    utm_campaign: '=1+1',
    utm_term: 'a Set-Cookie: b',
    utm_content: `x${'🙂'.repeat(29)}`,
    landing_path: '/',
  })
  expect((await csvRow(id)).Campaign).toBe("'=1+1")
  const pages = [(await waitForMail(site, OWNER_EMAIL, id)).HtmlBody]
  for (const path of ['', `/leads/${id}`, '/funnel']) {
    pages.push((await staff.get(`/admin${path}`)).text)
  }
  for (const html of pages) {
    expect(html).toContain('&lt;img src=x&gt;')
    expect(html).not.toContain('<img src=x')
  }
})

test('a tampered cookie loses no lead, and stores only what a link could have', async () => {
  const encoded = (json) => Buffer.from(json).toString('base64url')
  const forged = {
    utmSource: `\ud800${'s'.repeat(3000)}`,
    utmMedium: { a: 1 },
    landingPath: '/reports/secret',
    referrerHost: '<b>',
    flagged: true,
  }
  for (const [value, expected] of [
    ['%E0%A4%A', {}],
    [encoded('null'), {}],
    [encoded('["a"]'), {}],
    [encoded(JSON.stringify(forged)), { utm_source: `\ufffd${'s'.repeat(117)}` }],
  ]) {
    const client = createClient(site)
    client.cookies.set('source', value)
    expect((await client.get('/', SEARCH)).status).toBe(200)
    client.cookies.set('source', value)
    expect((await leadFrom(client)).source).toEqual(expected)
  }
})

test('Sec-GPC ignores and deletes a cookie that is already there', async () => {
  const client = await arrive('/?utm_source=ads')
  expect((await leadFrom(client, { headers: GPC })).source).toEqual({})
  client.cookies.delete('notice')
  await client.get('/', GPC)
  expect(heldBy(client)).toBeNull()
})

test('LEAD_SOURCES=off does the same, and the privacy page follows', async () => {
  const privacy = async () => (await createClient(site).get('/privacy')).dom.text
  const client = await arrive('/?utm_source=ads')
  expect(await privacy()).toMatch(/Global Privacy Control.*sets one cookie, source/s)

  async function restart(LEAD_SOURCES) {
    await site.stop()
    await site.start({ LEAD_SOURCES })
  }
  onTestFinished(() => restart('on'))
  await restart('off')
  expect((await leadFrom(client)).source).toEqual({})
  await client.get('/contact?utm_source=more')
  expect([heldBy(client), heldBy(await arrive('/?utm_source=ads'))]).toEqual([null, null])
  expect(await privacy()).toMatch(/do not record which link.*sets no cookie/s)
  expect(await privacy()).not.toContain('campaign tags')
})

test('signing out leaves no campaign for the next person at the browser', async () => {
  const client = await clientFor(site, await createUser(site))
  await client.get('/?utm_source=ads')
  expect(heldBy(client)).not.toBeNull()
  await client.submit('/auth/sign-out')
  expect((await leadFrom(client)).source).toEqual({})
})

test('a source is exported to, and erased with, the person who followed the link', async () => {
  const [sender, contact] = [await createUser(site), await createUser(site)]
  const client = await clientFor(site, sender)
  await client.get('/?utm_campaign=rare-campaign')
  await leadFrom(client, { email: sender.email })
  await leadFrom(client, { email: contact.email })
  const requestsOf = async (who) => JSON.parse((await who.get('/account/download')).text).requests
  expect(await requestsOf(client)).toMatchObject([{ utmCampaign: 'rare-campaign' }])
  expect(await requestsOf(await clientFor(site, contact))).toMatchObject([{ utmCampaign: null }])

  await erase(staff, sender.email)
  expect(await tablesHolding(site, 'rare-campaign')).toEqual([])
})

test('the funnel counts by campaign, in bounded rows, and leaves out customers’ messages', async () => {
  const ids = []
  for (const [path, headers] of [
    ['/?utm_source=Ads&utm_campaign=spring'],
    ['/?utm_source=ads&utm_campaign=Spring', SEARCH],
    ['/', SEARCH],
    ['/'],
    ...Array.from({ length: 20 }, (_, index) => [`/?utm_source=junk-${index}`]),
  ]) {
    ids.push((await leadFrom(await arrive(path, headers))).id)
  }
  const customers = await sendLead(site, '/contact', contactFields())
  await site.sql('UPDATE enquiries SET reply_due_at = ? WHERE id = ?', sqlTime(), customers)
  await site.sql("UPDATE leads SET staff_status = 'won' WHERE id = ?", ids[2])
  await site.sql(
    "UPDATE leads SET created_at = '2020-03-04T12:00:00.000+00:00' WHERE id IN (SELECT value FROM json_each(?))",
    JSON.stringify([...ids, customers]),
  )

  async function rows(caption, query = '') {
    const { dom } = await staff.get(`/admin/funnel?until=2020-03-11${query}`)
    const found = dom.querySelectorAll(`[aria-label="${caption}"] tbody tr`)
    return found.map(({ children: [name, received] }) => `${name.text}: ${received.text}`)
  }
  const campaigns = await rows('By campaign')
  expect(campaigns.slice(0, 2)).toEqual(['search.example: 1', 'ads / spring: 2'])
  expect(campaigns.slice(20)).toEqual(['All others: 2', 'Direct or unknown: 1'])
  expect(await rows('By source')).toContain('Enquiry: 24')
  expect(await rows('By campaign', '&source=audit')).toEqual(['Direct or unknown: 0'])
})
