import { connect, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { createClient } from '../../tests/support/client'
import { contactFields } from '../../tests/support/forms'
import type { Site } from '../../tests/support/site'
import type { Outcome } from './outcome'

const MB = 2 ** 20
const HUGE = 100 * MB
const STALLED_OF_EACH_KIND = 20
// Four times the server's own limit for a request.
const TIMEOUT_MS = 120_000

const FORM = 'application/x-www-form-urlencoded'

const head = (path: string, type: string, framing: string) =>
  `POST ${path} HTTP/1.1\r\nHost: site\r\nContent-Type: ${type}\r\n${framing}\r\n\r\n`

/** Misbehaves until the server hangs up, and gives the status that it answered with, if any. */
async function untilHungUp(site: Site, behave: (socket: Socket) => unknown) {
  const { hostname, port } = new URL(site.url)
  const socket = connect(Number(port), hostname)
  let answer = ''
  socket.on('data', (bytes) => (answer += bytes.toString('latin1')))
  // A reset is one way of being turned away.
  socket.on('error', () => {})
  const closed = new Promise<boolean>((done) => socket.on('close', () => done(true)))
  behave(socket)
  const wasHungUp = await Promise.race([closed, sleep(TIMEOUT_MS, false, { ref: false })])
  const sent = socket.bytesWritten
  socket.destroy()
  return { wasHungUp, sent, status: Number(answer.slice(9, 12)) }
}

function flood(socket: Socket, path: string, type: string, isDeclared: boolean) {
  const filler = 'a'.repeat(64 * 1024)
  const piece = isDeclared ? filler : `10000\r\n${filler}\r\n`
  let left = HUGE / filler.length
  function pump() {
    while (left-- > 0) if (!socket.write(piece)) return void socket.once('drain', pump)
    socket.end(isDeclared ? '' : '0\r\n\r\n')
  }
  socket.write(
    head(path, type, isDeclared ? `Content-Length: ${HUGE}` : 'Transfer-Encoding: chunked'),
  )
  pump()
}

const doors = [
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
export async function rudeClientDrill(site: Site): Promise<Outcome> {
  const faults = new Set<string>()
  const stalled = Object.entries(stalls).flatMap(([where, stall]) =>
    Array.from({ length: STALLED_OF_EACH_KIND }, async () => {
      const { wasHungUp } = await untilHungUp(site, stall)
      if (!wasHungUp) faults.add(`A client that stalled ${where} kept its connection`)
    }),
  )
  const floods = doors.flatMap(([path, type]) =>
    [true, false].map(async (isDeclared) => {
      const { status, sent } = await untilHungUp(site, (it) => flood(it, path, type, isDeclared))
      if (!(status >= 400 && status < 500)) faults.add(`100 MB to ${path} got status ${status}`)
      return sent
    }),
  )

  let isOver = false
  const rudeness = Promise.all([...stalled, ...floods]).finally(() => (isOver = true))
  let served = 0
  let slowest = 0
  while (!isOver) {
    const started = performance.now()
    const { status } = await createClient(site).post('/contact', contactFields())
    slowest = Math.max(slowest, performance.now() - started)
    if (status === 303) served += 1
    else faults.add(`An ordinary form got status ${status}`)
    await Promise.race([rudeness, sleep(500)])
  }

  const { length: stored } = await site.sql('SELECT id FROM leads')
  if (stored !== served) faults.add(`${stored} leads were stored for ${served} whole forms`)
  return {
    figures: {
      'bodies of 100 MB': floods.length,
      'most MB that one got onto the wire': Math.ceil(
        Math.max(...(await Promise.all(floods))) / MB,
      ),
      'stalled clients': stalled.length,
      'ordinary forms served meanwhile': served,
      'slowest of them, in ms': Math.round(slowest),
    },
    faults: [...faults],
  }
}
