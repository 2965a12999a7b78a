import type { Request, RequestHandler } from 'express'
import { PLACEHOLDER_ORIGIN } from '~/platform/http/urls'
import { settings } from '~/platform/settings/settings.server'
import { isFromAlias } from './canonical-host'
import { ruleFor } from './machine-routes'
import { refuse } from './refuse'

export const checkPath: RequestHandler = (request, _response, next) => {
  if (!request.url.startsWith('/')) throw new URIError('Not a path')
  // Throws a URIError too. The router would print the raw path, outside the log's format.
  const decoded = decodeURIComponent(request.path)
  // The router parses the decoded path as a URL, and fails if that reads like a bad host.
  if (decoded !== request.path && !URL.canParse(decoded, PLACEHOLDER_ORIGIN)) {
    throw new URIError('Not a path')
  }
  next()
}

export const allowMethods: RequestHandler = (request, response, next) => {
  if (['GET', 'HEAD', 'POST'].includes(request.method)) return next()
  response.set('Allow', 'GET, HEAD, POST')
  refuse(response, 405, 'This site only takes GET, HEAD and POST requests.')
}

function isSameOrigin(request: Request) {
  const site = request.get('Sec-Fetch-Site')
  if (site) return site === 'same-origin' || site === 'none'
  const origin = request.get('Origin')
  return !origin || origin === settings().APP_URL || isFromAlias(request, origin)
}

export const checkOrigin: RequestHandler = (request, response, next) => {
  if (request.method === 'POST' && !ruleFor(request.path).anyOrigin && !isSameOrigin(request)) {
    return refuse(
      response,
      403,
      'This form was sent from another site. Open it here and try again.',
    )
  }
  // Remix repeats the check against Host, which a proxy may have rewritten.
  delete request.headers.origin
  delete request.headers['x-forwarded-host']
  delete request.headers['x-forwarded-proto']
  request.headers.host = new URL(settings().APP_URL).host
  next()
}

/** Refuses by the declared length. A body with none is stopped as it is read, in `readBody`. */
export const limitBody: RequestHandler = (request, response, next) => {
  const { bodyLimit } = ruleFor(request.path)
  if (Number(request.get('Content-Length') ?? 0) <= bodyLimit) return next()
  const limit =
    bodyLimit < 2 ** 20 ? `${bodyLimit / 1024} KB` : `${Math.floor(bodyLimit / 2 ** 20)} MB`
  refuse(response, 413, `What you sent is over the limit of ${limit}. Go back and send less.`)
}
