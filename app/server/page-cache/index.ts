import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { createRequestHandler, type ServerBuild } from '@remix-run/node'
import { arrivalCookie } from '~/features/leads/attribution/arrival.server'
import { REQUEST_ID } from '~/platform/http/request-context.server'
import { renderForCache, type CachedPage } from './render'
import { createVariantReader, encodingOf } from './variant'

function send(request: IncomingMessage, response: ServerResponse, page: CachedPage) {
  const { body, etag, headers, unchangedHeaders } = page[encodingOf(request)]
  // These are this visitor's alone, and are never stored with the page.
  const own = ['X-Request-Id', String(request.headers[REQUEST_ID])]
  const arrival = arrivalCookie(request.url ?? '', request.headers)
  if (arrival) own.push('Set-Cookie', arrival)
  if (request.headers['if-none-match']?.includes(etag)) {
    response.writeHead(304, unchangedHeaders.concat(own)).end()
  } else {
    response.writeHead(200, headers.concat(own)).end(body)
  }
}

/** Answers anonymous reading pages ahead of Express, whose routing would cost most of the time. */
export async function withPageCache(
  build: ServerBuild,
  app: RequestListener,
): Promise<RequestListener> {
  const render = createRequestHandler(build, 'production')
  const variantOf = await createVariantReader()
  const pages = new Map<string, CachedPage | Promise<CachedPage>>()

  return (request, response) => {
    const variant = variantOf(request)
    if (!variant) return app(request, response)

    const key = `${variant.url} ${variant.cookie}`
    const page = pages.get(key) ?? renderForCache(render, variant)
    if (!(page instanceof Promise)) return send(request, response, page)

    pages.set(key, page)
    page.then(
      (rendered) => {
        pages.set(key, rendered)
        send(request, response, rendered)
      },
      () => {
        // The app renders it again, and shows and logs the fault.
        pages.delete(key)
        app(request, response)
      },
    )
  }
}
