import { expect, test } from 'vitest'
import { createClient } from '../../dev/harness/client'
import { contactFields } from '../../dev/harness/forms'
import { useSite } from '../support/use-site'

const site = useSite()
const get = (path, headers) => createClient(site).get(path, headers)
const etagOf = async (path, headers) => (await get(path, headers)).headers.get('ETag')

test('a reading page comes precompressed, with an ETag for each encoding', async () => {
  const pages = await Promise.all(
    ['gzip, br', 'gzip, br;q=0', 'identity'].map((accepted) =>
      get('/', { 'Accept-Encoding': accepted }),
    ),
  )
  expect(pages.map(({ headers }) => headers.get('Content-Encoding'))).toEqual(['br', 'gzip', null])
  expect(new Set(pages.map(({ text }) => text)).size).toBe(1)
  expect(new Set(pages.map(({ headers }) => headers.get('ETag'))).size).toBe(3)
  expect(await get('/', { 'If-None-Match': await etagOf('/') })).toMatchObject({
    status: 304,
    text: '',
  })
})

test('only the theme and a known category make another copy', async () => {
  const all = await etagOf('/resources')
  expect(await etagOf('/resources?utm_source=mail&category=nonsense')).toBe(all)
  expect(await etagOf('/resources', { Cookie: 'other=1' })).toBe(all)
  const security = await etagOf('/resources?category=security')
  for (const etag of [all, security]) expect(etag).toMatch(/^"/)
  expect(await etagOf('/resources?category=SECURITY')).toBe(security)
  expect(security).not.toBe(all)

  const visitor = createClient(site)
  await visitor.post('/theme', { theme: 'light' })
  const themed = await visitor.get('/resources')
  expect(themed.text).toContain('data-theme="light"')
  expect(themed.headers.get('ETag')).toMatch(/^"/)
  expect((await get('/resources')).text).not.toContain('data-theme="light"')
})

test('a notice is shown once, to its visitor alone, even on a page not yet cached', async () => {
  const visitor = createClient(site)
  await visitor.post('/book', contactFields())
  const withNotice = await visitor.get('/terms')
  expect(withNotice.text).toContain('Call requested')
  expect(withNotice.headers.get('Cache-Control')).toBe('no-store')

  for (const page of [await get('/terms'), await visitor.get('/terms')]) {
    expect(page.status).toBe(200)
    expect(page.text).not.toContain('Call requested')
    expect(page.headers.getSetCookie()).toEqual([])
  }
})

test.for([
  ['/', { Cookie: 'session=anything' }],
  ['/audit', {}],
  ['/free-trial', {}],
  ['/offer', {}],
  ['/nowhere', {}],
])('%s with %o is never cached', async ([path, sent]) => {
  const { status, headers } = await get(path, sent)
  expect(status).toBe(path === '/nowhere' ? 404 : 200)
  // Only the visitor's own browser keeps a form, for Back.
  const policy = path === '/audit' ? 'private, no-cache' : 'no-store'
  expect([headers.get('ETag'), headers.get('Cache-Control')]).toEqual([null, policy])
})
