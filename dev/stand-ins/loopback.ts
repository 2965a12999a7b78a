import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'

type Handler = (request: IncomingMessage, response: ServerResponse) => unknown

/** An HTTP server that only this machine can reach, on a free port unless one is given. */
export async function listenOnLoopback(handle: Handler, port = 0) {
  const server = createServer((request, response) => {
    // A client that is killed mid-request must not take the stand-in down with it.
    Promise.resolve(handle(request, response)).catch(() => response.destroy())
  })
  // A proxy passes on the site's promise of 65 s. Closing sooner would reset a reused connection.
  server.keepAliveTimeout = 65_000
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const address = server.address() as AddressInfo
  return {
    port: address.port,
    url: `http://127.0.0.1:${address.port}`,
    async close() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}

// Below the range that the system hands out, and a separate block for each Vitest worker.
const PORTS_A_WORKER = 3000
const FIRST_PORT = 11_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 7) * PORTS_A_WORKER
let offset = randomInt(PORTS_A_WORKER)

/** Ports go out in sequence, so this one stays free until its server starts or restarts. */
export async function freePort(): Promise<number> {
  offset = (offset + 1) % PORTS_A_WORKER
  try {
    const { port, close } = await listenOnLoopback(() => {}, FIRST_PORT + offset)
    await close()
    return port
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort()
    throw error
  }
}

export function sendJson(response: ServerResponse, status: number, body: unknown) {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body))
}

export function sendHtml(response: ServerResponse, html: string) {
  response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(html)
}

export const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`)
