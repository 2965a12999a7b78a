import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { REQUEST_ID } from '~/platform/http/request-context.server'
import { log } from '~/platform/logging/log.server'
import { redact } from '~/platform/logging/redact'
import { countRequest } from './request-metrics'

/** Gives the request its id and logs one line when it ends: no query, IP or token. */
export function logRequest(request: IncomingMessage, response: ServerResponse) {
  const started = performance.now()
  const requestId = randomUUID().slice(0, 13)
  const [path = ''] = (request.url ?? '').split('?', 1)
  request.headers[REQUEST_ID] = requestId

  response.on('close', () => {
    // As in nginx, 499 means that the client closed the connection first.
    const status = response.writableEnded ? response.statusCode : 499
    const elapsed = performance.now() - started
    countRequest(request.method ?? '', path, status, elapsed)
    const ms = Math.round(elapsed)
    const line = { requestId, method: request.method, path: redact(path), status, ms }
    if (status === 404) log().warn(line, 'Page not found')
    else log().info(line, 'Request')
  })
}
