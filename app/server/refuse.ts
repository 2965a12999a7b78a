import { createHash } from 'node:crypto'
import { STATUS_CODES, type ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { SECOND } from '~/platform/time'
import { securityHeaders } from './security-headers'

// Inline, because a browser whose cookies are too large could not fetch a style sheet either.
const STYLE =
  'body{max-width:34rem;margin:0 auto;padding:15vh 1.5rem 2rem;font:1.125rem/1.6 system-ui,sans-serif;background:Canvas;color:CanvasText}h1{font-size:1.75rem;line-height:1.2}a{display:inline-block;padding:.5rem 0;font-weight:600;color:inherit}'

const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64')

/** The words are ours, never the visitor's. */
type Refusal = { status: number; title: string; text: string }

function pageFor({ title, text }: Refusal) {
  const body = `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="dark light"><title>Error: ${title}</title><style>${STYLE}</style></head><body><main data-error-page><h1>${title}</h1><p>${text}</p><p><a href="/">Return to Home</a></p></main></body></html>`
  const headers = {
    ...securityHeaders(),
    'Content-Security-Policy': `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; frame-ancestors 'none'; base-uri 'none'`,
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-store',
  }
  return { headers, body }
}

export function refuseWithPage(response: ServerResponse, refusal: Refusal) {
  const { headers, body } = pageFor(refusal)
  response.writeHead(refusal.status, headers).end(body)
}

/** A refusal made before a request reaches the site. A program gets the text alone. */
export function refuse(response: ServerResponse, status: number, text: string) {
  if (response.req.headers.accept?.includes('text/html')) {
    return refuseWithPage(response, { status, title: 'That request was not accepted', text })
  }
  response.statusCode = status
  response.setHeader('Content-Type', 'text/plain; charset=utf-8').end(text)
}

/** The router's time grows with the square of a run of slashes. Our longest path is far shorter. */
export const MAX_PATH_LENGTH = 512

export const ADDRESS_TOO_LONG: Refusal = {
  status: 414,
  title: 'That address is too long',
  text: 'No page here has an address of that length. If you followed a link, check that it was copied with nothing added.',
}

const HEADERS_TOO_LARGE: Refusal = {
  status: 431,
  title: 'That request is too large',
  text: 'Its headers are over the limit. The usual cause is too many cookies: clear your cookies for this site, and try again. A very long address can also cause it.',
}

const NOT_HTTP: Refusal = {
  status: 400,
  title: 'That request was not accepted',
  text: 'It could not be read as HTTP.',
}

const TOO_SLOW: Refusal = {
  status: 408,
  title: 'That request took too long',
  text: 'It did not arrive in time. Go back and try again.',
}

type ClientError = Error & { code?: string; rawPacket?: Buffer }

function refusalFor({ code, rawPacket }: ClientError) {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return TOO_SLOW
  if (code !== 'HPE_HEADER_OVERFLOW') return NOT_HTTP
  // Node counts the address among the headers, and shows only the last bytes that it read.
  const [, path = '', query = ''] =
    /^[A-Z-]+ ([^\s?]*)(\S*)/.exec(rawPacket?.toString('latin1') ?? '') ?? []
  return path.length > MAX_PATH_LENGTH || query.length > 8192 ? ADDRESS_TOO_LONG : HEADERS_TOO_LARGE
}

/** For the server's `clientError`: Node itself would answer with a status and no page. */
export function refuseUnreadable(error: ClientError, socket: Duplex) {
  const isParseError = error.code?.startsWith('HPE_')
  // The rest of a refused request fails to parse too. Closing on it could lose our answer.
  if (isParseError && socket.writableEnded) return
  // Node has no public way to ask whether an answer is under way on a connection.
  const { _httpMessage: answering } = socket as { _httpMessage?: ServerResponse }
  if (!socket.writable || answering?.headersSent) return void socket.destroy()

  const refusal = refusalFor(error)
  const { headers, body } = pageFor(refusal)
  const lines = Object.entries({ ...headers, Connection: 'close' }).map((pair) => pair.join(': '))
  const statusLine = `HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}`
  socket.end([statusLine, ...lines, '', body].join('\r\n'))
  // Only a request that is dead to the parser may go on arriving.
  if (isParseError) setTimeout(() => socket.destroy(), 2 * SECOND).unref()
  else socket.destroy()
}
