import type { RequestHandler } from 'express'
import { returnPath } from '~/platform/http/return-path'

/** One URL per page: lower case, with no doubled or trailing slash. */
export const redirectToCanonicalPath: RequestHandler = (request, response, next) => {
  const canonical = request.path
    .replace(/%[0-9a-f]{2}|[A-Z]/gi, (part) => (part.length === 1 ? part.toLowerCase() : part))
    .replace(/\/{2,}/g, '/')
    .replace(/(.)\/$/, '$1')
  if (request.method === 'POST' || canonical === request.path) return next()
  // With it, the browser would no longer say where the visitor came from.
  response.removeHeader('Referrer-Policy')
  response.redirect(301, returnPath(canonical + request.url.slice(request.path.length)))
}
