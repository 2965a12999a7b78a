import { once } from 'node:events'
import { request } from 'node:http'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { describe, expect, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { httpsSettings } from '../../../dev/harness/https-settings'
import { lacks } from '../../../dev/wordpress/tools'
import { nginxInFrontOf } from '../../support/nginx-proxy'
import { logsSoFar, siteForTest, useSite } from '../../support/use-site'

const [APEX, WWW] = ['example.test', 'www.example.test']
const MB = 2 ** 20
const FORM = { 'Content-Type': 'application/x-www-form-urlencoded' }

const site = useSite(httpsSettings(`https://${APEX}`))

/** Unlike `fetch`, this can set Host. */
async function ask(server, path, headers, body?) {
  const method = body === undefined ? 'GET' : 'POST'
  const [response] = await once(
    request(server.url + path, { method, headers }).end(body),
    'response',
  )
  await text(response)
  const { location, 'cache-control': caching } = response.headers
  return { status: response.statusCode, location, caching }
}

/** The statuses on the way to a page, where every request reaches the server as `Host`. */
async function follow(server, path, headers) {
  const statuses = []
  do statuses.push((await ask(server, path, headers)).status)
  while (statuses.at(-1) === 301 && statuses.length < 20)
  return statuses
}

const timesLogged = async (server, words) => (await logsSoFar(server)).split(words).length - 1

describe('the other of www and the apex', () => {
  test.for([
    ['/', { Host: WWW }],
    ['/audit?utm_source=a%20b', { Host: 'WWW.Example.Test.:443' }],
    ['//other.example/', { Host: WWW }],
    ['/plans', { Host: 'app:3000', 'X-Forwarded-Host': `${WWW}, app` }],
  ])('%s with %o is redirected, though the page is cached', async ([path, headers]) => {
    await ask(site, path, { Host: APEX })
    expect(await ask(site, path, headers)).toEqual({
      status: 301,
      location: `https://${APEX}${path}`,
      caching: 'no-store',
    })
  })

  test.for([
    ['/', { Host: APEX }],
    ['/', { Host: 'app:3000' }],
    ['/', { Host: WWW, 'X-Forwarded-Host': APEX }],
    ['/healthz', { Host: WWW }],
  ])('%s with %o is served', async ([path, headers]) => {
    expect((await ask(site, path, headers)).status).toBe(200)
  })

  test.for(['/metrics', '/webhooks/polar', '/webhooks/postmark', '/api/scans', '/api/connection'])(
    'a program gets the same answer from %s by either name',
    async (path) => {
      for (const body of [undefined, '{}']) {
        expect(await ask(site, path, { Host: WWW }, body)).toEqual(
          await ask(site, path, { Host: APEX }, body),
        )
      }
    },
  )

  test.for([
    [WWW, `https://${WWW}`, 303],
    [APEX, `https://${WWW}`, 403],
    [WWW, 'https://other.example', 403],
  ])('an older browser’s post to %s from %s gets %i', async ([Host, Origin, status]) => {
    const body = String(new URLSearchParams(contactFields()))
    expect((await ask(site, '/contact', { Host, Origin, ...FORM }, body)).status).toBe(status)
  })

  test('a client that keeps coming back is served, and the next is still redirected', async () => {
    await ask(site, '/', { Host: APEX })
    const from = (ip) => ({ Host: WWW, 'X-Forwarded-For': ip })
    expect(await follow(site, '/terms', from('192.0.2.1'))).toEqual([301, 301, 301, 200])
    expect((await ask(site, '/terms', from('192.0.2.2'))).status).toBe(301)
    expect(await timesLogged(site, 'seem to arrive as')).toBe(0)
  })

  test('the apex leads to www, unless a proxy turns www into the apex', async () => {
    const own = await siteForTest({ ...httpsSettings(`https://${WWW}`), TRUST_PROXY: '0' })
    expect((await ask(own, '/plans', { Host: APEX })).location).toBe(`https://${WWW}/plans`)

    expect(await follow(own, '/', { Host: APEX })).toEqual([301, 301, 301, 200])
    expect(await follow(own, '/audit', { Host: APEX })).toEqual([200])
    expect(await timesLogged(own, `seem to arrive as ${APEX}`)).toBe(1)
    // HTTPS alone shows that there is a proxy.
    expect(await timesLogged(own, 'TRUST_PROXY is 0')).toBe(1)

    await ask(own, '/', { Host: WWW })
    expect((await ask(own, '/audit', { Host: APEX })).status).toBe(301)
  })
})

describe('the log warns once', () => {
  test('of a proxy that is not trusted', async () => {
    const own = await siteForTest()
    await createClient(own).post('/contact', contactFields())
    expect(await timesLogged(own, 'TRUST_PROXY')).toBe(0)

    const visitor = createClient(own, { 'X-Forwarded-For': '192.0.2.1' })
    await visitor.get('/')
    expect(await timesLogged(own, 'TRUST_PROXY is 0')).toBe(1)
    await visitor.get('/')
    await visitor.post('/contact', contactFields())
    expect(await timesLogged(own, 'TRUST_PROXY')).toBe(1)
  })

  test('of a trusted proxy that names no visitor', async () => {
    await createClient(site).post('/contact', contactFields())
    await createClient(site).post('/contact', contactFields())
    expect(await timesLogged(site, 'without X-Forwarded-For')).toBe(1)
  })
})

test.for([
  ['over the limit', 5.5 * MB, 413],
  ['with no pairing code', 4 * MB, 401],
])('a scan %s can still be sent to its end after the refusal', async ([, size, status]) => {
  const port = Number(new URL(site.url).port)
  const socket = connect({ port, host: '127.0.0.1', allowHalfOpen: true }).setEncoding('utf8')
  let answer = ''
  socket.on('data', (part) => (answer += part))
  // As nginx asks: the connection is for this one request.
  socket.write(`POST /api/scans HTTP/1.0\r\nContent-Length: ${size}\r\n\r\n`)
  await once(socket, 'end')
  expect(answer).toMatch(`HTTP/1.1 ${status}`)

  // By the next answer, a server that closes at once has done so, and resets whatever follows.
  await createClient(site).get('/healthz')
  const pieces = Array.from({ length: size / 2 ** 16 }, () => Buffer.alloc(2 ** 16, ' '))
  await expect(pipeline(pieces, socket)).resolves.toBeUndefined()
})

test('a connection that is kept alive answers the request after a refused scan', async () => {
  const socket = connect(Number(new URL(site.url).port), '127.0.0.1')
  socket.write(`POST /api/scans HTTP/1.1\r\nHost: app\r\nContent-Length: ${MB}\r\n\r\n`)
  socket.write(' '.repeat(MB))
  socket.write('GET /healthz HTTP/1.1\r\nHost: app\r\nConnection: close\r\n\r\n')
  expect((await text(socket)).match(/(?<=HTTP\/1.1 )\d+/g)).toEqual(['401', '200'])
})

describe.skipIf(lacks('nginx'))('behind the documented nginx', () => {
  test('5.5 MB gets 413 every time, and never 502', async () => {
    const client = createClient(await nginxInFrontOf(site))
    const body = Buffer.alloc(5.5 * MB, ' ')
    const statuses = new Set()
    for (const path of ['/api/scans', '/audit/upload', '/contact']) {
      for (let round = 0; round < 10; round++) {
        statuses.add((await client.send(path, { method: 'POST', body })).status)
      }
    }
    expect([...statuses]).toEqual([413])
  })

  test('www is redirected, and the apex is served', async () => {
    const nginx = await nginxInFrontOf(site)
    expect((await ask(nginx, '/trust', { Host: WWW })).location).toBe(`https://${APEX}/trust`)
    expect((await ask(nginx, '/trust', { Host: APEX })).status).toBe(200)
  })
})
