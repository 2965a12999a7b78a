import { once } from 'node:events'
import { request } from 'node:http'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { createClient } from '../../dev/harness/client'
import { auditFields, contactFields } from '../../dev/harness/forms'
import { siteForTest, useSite } from '../support/use-site'

const site = useSite()
const client = () => createClient(site)

test.for(['/', '/audit', '/nowhere'])(
  '%s has a strict policy and the other headers',
  async (path) => {
    const { headers, dom } = await client().get(path)
    const policy = headers.get('Content-Security-Policy')
    expect(policy).toMatch(/^default-src 'none'; script-src 'self'/)
    expect(policy).not.toContain('unsafe')
    const inline = dom.querySelectorAll('script:not([src]):not([type="application/ld+json"])')
    if (path === '/audit') expect(inline).not.toEqual([])
    for (const script of inline) {
      expect(policy).toContain(`'nonce-${script.getAttribute('nonce')}'`)
    }
    expect(headers.get('Referrer-Policy')).toBe('same-origin')
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff')
    expect(headers.get('X-Powered-By')).toBeNull()
  },
)

test.for([
  [{ 'Sec-Fetch-Site': 'cross-site' }, 403],
  [{ 'Sec-Fetch-Site': 'same-site' }, 403],
  [{ Origin: 'https://other.example' }, 403],
  [{ Origin: 'null' }, 403],
  [{ 'Sec-Fetch-Site': 'same-origin', Origin: 'null' }, 303],
])('a post with %o gets %i', async ([headers, status]) => {
  const fields = contactFields()
  expect((await client().post('/contact', fields, headers)).status).toBe(status)
  const rows = await site.sql('SELECT id FROM leads WHERE email = ?', fields.email)
  expect(rows).toHaveLength(status === 303 ? 1 : 0)
})

describe('a request that is not a form', () => {
  const big = 'x='.padEnd(65 * 1024, 'x')
  const form = { 'Content-Type': 'application/x-www-form-urlencoded' }

  // remix-auth reads a body whole, so the limit must apply before it does.
  test('a chunked body over the limit is refused at sign-in too', async () => {
    const init = { body: new Blob([big]).stream(), duplex: 'half', headers: form }
    expect((await client().send('/auth', { method: 'POST', ...init })).status).toBe(413)
  })

  test.for([
    ['JSON', { body: '{}', headers: { 'Content-Type': 'application/json' } }, 415],
    ['broken multipart', { body: 'x', headers: { 'Content-Type': 'multipart/form-data' } }, 400],
    ['PUT', { method: 'PUT', body: 'x=1', headers: form }, 405],
    ['65 KB', { body: big, headers: form }, 413],
    ['65 KB in chunks', { body: new Blob([big]).stream(), duplex: 'half', headers: form }, 413],
  ])('%s is refused with its status', async ([, init, status]) => {
    expect((await client().send('/audit', { method: 'POST', ...init })).status).toBe(status)
  })

  test.for([
    ['/terms', 405],
    ['/nowhere', 404],
    ['/no/where', 404],
  ])('a post to %s gets %i and a page', async ([path, status]) => {
    const response = await client().post(path)
    expect(response.status).toBe(status)
    expect(response.dom.querySelectorAll('h1')).toHaveLength(1)
  })

  test.for(['/%E0%A4%A', '/%5C', '/%5C%5Ca%20b', '/%09/%5B'])(
    'the path %s gets 400',
    async (path) => {
      expect((await client().get(path)).status).toBe(400)
    },
  )
})

describe('a request that is too long', () => {
  /** Sends the bytes as they are, which `fetch` would tidy, and reads until the server closes. */
  async function sendRaw(head, headers = '') {
    const socket = connect(Number(site.env.PORT), '127.0.0.1')
    socket.write(`${head} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n${headers}\r\n`)
    const answer = await text(socket)
    return { status: Number(answer.split(' ', 2)[1]), answer }
  }

  test.for(['GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS'])('%s gets 414', async (method) => {
    for (const rest of [
      'a'.repeat(512),
      '/'.repeat(15_000),
      '\\'.repeat(15_000),
      `assets/${'%2F'.repeat(200)}`,
      'a'.repeat(40_000),
    ]) {
      const { status, answer } = await sendRaw(`${method} /${rest}`)
      expect(status).toBe(414)
      expect(answer).toContain('Content-Type: text/html')
      if (method !== 'HEAD') expect(answer).toContain('<h1>That address is too long</h1>')
    }
  })

  test('a path at the limit is routed, and a query does not count toward it', async () => {
    expect((await sendRaw(`GET /${'a'.repeat(511)}`)).status).toBe(404)
    expect((await sendRaw(`GET /plans?q=${'a'.repeat(8000)}`)).status).toBe(200)
    expect((await sendRaw(`GET /plans?q=${'a'.repeat(20_000)}`)).status).toBe(414)
  })

  test.for([17_000, 1_000_000])('%i bytes of cookies get 431 and a page', async (size) => {
    const { status, answer } = await sendRaw('GET /', `Cookie: a=${'b'.repeat(size)}\r\n`)
    expect(status).toBe(431)
    expect(answer).toContain('clear your cookies')
  })

  test('what is not HTTP still gets 400', async () => {
    expect((await sendRaw('GET /', 'no colon\r\n')).status).toBe(400)
  })
})

test.for([
  ['/Plans', '/plans'],
  ['/industries/Legal/', '/industries/legal'],
  ['/resources/?category=Security', '/resources?category=Security'],
  ['/.//other.example/', '/other.example'],
])('%s redirects to %s', async ([path, location]) => {
  expect(await client().get(site.url + path)).toMatchObject({ status: 301, location })
})

test('the theme form returns to its page, and never to another site', async () => {
  const returnFrom = async (path) =>
    (await client().post('/theme', { theme: 'light' }, { Referer: site.url + path })).location
  expect(await returnFrom('/plans')).toBe('/plans')
  expect(await returnFrom('//other.example')).toBe('/')
})

test('logs are JSON with request ids, name a missing path, and hold nothing personal', async () => {
  const token = 'a1'.repeat(20)
  const fields = auditFields({ name: 'Unique Visitor' })
  expect((await client().post('/audit', fields)).status).toBe(303)
  await client().get(`/lost/${token}/${fields.email}?secret=in-the-query`)
  const { headers } = await client().get('/missing-page')

  const id = headers.get('X-Request-Id')
  await expect
    .poll(() => site.logs.map((line) => JSON.parse(line)).find(({ requestId }) => requestId === id))
    .toMatchObject({ path: '/missing-page', status: 404 })
  expect(site.logs.join('\n')).toContain('/lost/:token/:email')
  for (const secret of [token, fields.email, 'Unique Visitor', 'in-the-query']) {
    expect(site.logs.join('\n')).not.toContain(secret)
  }
})

test('/healthz asks the database', async () => {
  expect((await client().get('/healthz')).status).toBe(200)
  await site.sql('ALTER TABLE leads RENAME TO leads_aside')
  const { status } = await client().get('/healthz')
  await site.sql('ALTER TABLE leads_aside RENAME TO leads')
  expect(status).toBe(503)
})

test.for([
  ['PORT', 'eighty'],
  ['APP_URL', 'example.com'],
  ['APP_URL', 'https://example.com/site'],
  ['OFFER_DEADLINE', 'next June'],
  ['SESSION_SECRET', 'short'],
  ['POSTMARK_SERVER_TOKEN', '"abc'],
])('a bad %s stops the start with one line', async ([name, value]) => {
  const { code, stderr } = await site.run(['serve'], { [name]: value })
  expect(code).toBe(1)
  expect(stderr).toMatch(new RegExp(`^Bad setting: ${name} .+\\n$`))
})

test('settings work with the quotes that `docker run --env-file` leaves on them', async () => {
  const names = ['DATA_DIR', 'POSTMARK_SERVER_TOKEN', 'POLAR_ACCESS_TOKEN']
  const quoted = Object.fromEntries(names.map((name) => [name, `"${site.env[name]}"`]))
  const { stdout } = await site.run(['doctor'], quoted)
  for (const title of ['Database', 'Postmark', 'Polar']) {
    expect(stdout).toMatch(new RegExp(`ok +${title}:`))
  }
})

test('SIGTERM lets a running request finish', async () => {
  const own = await siteForTest()
  const fields = contactFields()
  const headers = { 'Content-Type': 'application/x-www-form-urlencoded', Expect: '100-continue' }
  const running = request(`${own.url}/contact`, { method: 'POST', headers })
  await once(running, 'continue')
  const stopped = own.stop('SIGTERM')
  await expect.poll(() => own.logs.at(-1)).toContain('Stopping')

  const [response] = await once(running.end(String(new URLSearchParams(fields))), 'response')
  expect(response.resume().statusCode).toBe(303)
  expect(await stopped).toBe(0)
  expect(await own.sql('SELECT id FROM leads WHERE email = ?', fields.email)).toHaveLength(1)
})
