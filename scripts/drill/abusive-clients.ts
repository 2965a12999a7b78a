import { connect, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { createClient } from '../../dev/harness/client'
import { contactFields } from '../../dev/harness/forms'
import type { Site } from '../../dev/harness/site'
import type { Outcome } from './outcome'

const MB = 2 ** 20
const HUGE = 100 * MB
const STALLED_OF_EACH_KIND = 20
// Four times the server's own limit for a request.
const TIMEOUT_MS = 120_000

const FORM = 'application/x-www-form-urlencoded'

const head = (path: string, type: string, framing: string) =>
  `POST ${path} HTTP/1.1\r\nHost: site\r\nContent-Type: ${type}\r\n${framing}\r\n\r\n`

/** Misbehaves until the server closes the connection, and returns the response status, if any. */
async function runUntilClosed(site: Site, behave: (socket: Socket) => unknown) {
  const { hostname, port } = new URL(site.url)
  const socket = connect(Number(port), hostname)
  let response = ''
  socket.on('data', (bytes) => (response += bytes.toString('latin1')))
  // A connection reset is a valid rejection.
  socket.on('error', () => {})
  const closed = new Promise<boolean>((done) => socket.on('close', () => done(true)))
  behave(socket)
  const wasClosed = await Promise.race([closed, sleep(TIMEOUT_MS, false, { ref: false })])
  const sent = socket.bytesWritten
  socket.destroy()
  return { wasClosed, sent, status: Number(response.slice(9, 12)) }
}

function flood(socket: Socket, path: string, type: string, hasContentLength: boolean) {
  const filler = 'a'.repeat(64 * 1024)
  const piece = hasContentLength ? filler : `10000\r\n${filler}\r\n`
  let left = HUGE / filler.length
  function pump() {
    while (left-- > 0) if (!socket.write(piece)) return void socket.once('drain', pump)
    socket.end(hasContentLength ? '' : '0\r\n\r\n')
  }
  socket.write(
    head(path, type, hasContentLength ? `Content-Length: ${HUGE}` : 'Transfer-Encoding: chunked'),
  )
  pump()
}

const endpoints = [
  ['/contact', FORM],
  ['/audit/upload', 'multipart/form-data; boundary=cut'],
  ['/api/scans', 'application/json'],
  ['/webhooks/polar', 'application/json'],
] as const

const stalls: Record<string, (socket: Socket) => unknown> = {
  'before its first byte': () => {},
  'in its headers': (socket) => socket.write('POST /contact HTTP/1.1\r\nHost: si'),
  'in its body': (socket) =>
    socket.write(
      `${head('/contact', FORM, 'Content-Length: 500')}${new URLSearchParams(contactFields())}`,
    ),
  'a byte at a time': (socket) => {
    socket.write(head('/contact', FORM, 'Content-Length: 5000'))
    const drip = setInterval(() => socket.write('a'), 1000)
    socket.on('close', () => clearInterval(drip))
  },
}

/** Bodies of 100 MB and clients that stall, while an ordinary visitor goes on sending forms. */
export async function abusiveClientDrill(site: Site): Promise<Outcome> {
  const failures = new Set<string>()
  const stalled = Object.entries(stalls).flatMap(([where, stall]) =>
    Array.from({ length: STALLED_OF_EACH_KIND }, async () => {
      const { wasClosed } = await runUntilClosed(site, stall)
      if (!wasClosed) failures.add(`A client that stalled ${where} kept its connection`)
    }),
  )
  const floods = endpoints.flatMap(([path, type]) =>
    [true, false].map(async (hasContentLength) => {
      const { status, sent } = await runUntilClosed(site, (it) =>
        flood(it, path, type, hasContentLength),
      )
      if (!(status >= 400 && status < 500)) failures.add(`100 MB to ${path} got status ${status}`)
      return sent
    }),
  )

  let isOver = false
  const abusiveClients = Promise.all([...stalled, ...floods]).finally(() => (isOver = true))
  let served = 0
  let slowest = 0
  while (!isOver) {
    const started = performance.now()
    const { status } = await createClient(site).post('/contact', contactFields())
    slowest = Math.max(slowest, performance.now() - started)
    if (status === 303) served += 1
    else failures.add(`An ordinary form got status ${status}`)
    await Promise.race([abusiveClients, sleep(500)])
  }

  const { length: stored } = await site.sql('SELECT id FROM leads')
  if (stored !== served) failures.add(`${stored} leads were stored for ${served} whole forms`)
  return {
    metrics: {
      'bodies of 100 MB': floods.length,
      'most MB that one got onto the wire': Math.ceil(
        Math.max(...(await Promise.all(floods))) / MB,
      ),
      'stalled clients': stalled.length,
      'ordinary forms served meanwhile': served,
      'slowest of them, in ms': Math.round(slowest),
    },
    failures: [...failures],
  }
}
