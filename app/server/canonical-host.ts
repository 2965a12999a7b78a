import type { IncomingMessage, RequestListener } from 'node:http'
import { LRUCache } from 'lru-cache'
import { log } from '~/platform/logging/log.server'
import { once } from '~/platform/once'
import { absoluteUrl, settings } from '~/platform/settings/settings.server'
import { SECOND } from '~/platform/time'
import { network } from './client-ip'
import { ruleFor } from './machine-routes'
import { securityHeaders } from './security-headers'

/** Of one client for one URL, before it counts as a loop. WordPress, for one, gives up after five. */
const MAX_REDIRECTS = 3

/** The alias is APP_URL with `www.` added or removed. */
const urls = once(() => {
  const [canonical, alias] = [new URL(settings().APP_URL), new URL(settings().APP_URL)]
  const { hostname } = canonical
  alias.hostname = hostname.startsWith('www.') ? hostname.slice(4) : `www.${hostname}`
  return { canonical, alias }
})

const firstOf = (list: string | string[] = '') => String(list).split(',', 1)[0]?.trim() ?? ''

/** The name that the visitor asked for. A forged one changes only the forger's own answer. */
function hostnameOf({ headers }: IncomingMessage) {
  const host = headers['x-forwarded-host'] ?? headers.host
  if (host === urls().canonical.host) return urls().canonical.hostname
  return firstOf(host)
    .replace(/\.?(:\d*)?$/, '')
    .toLowerCase()
}

/** A form on a page that the alias served, posted back to the alias. */
export const isFromAlias = (request: IncomingMessage, origin: string) =>
  origin === urls().alias.origin && hostnameOf(request) === urls().alias.hostname

/** Programs follow no redirect, or lose their body or their credentials on the way. */
const canRedirect = ({ method, url = '' }: IncomingMessage) =>
  (method === 'GET' || method === 'HEAD') &&
  /^\/(?!healthz\b|metrics\b)/.test(url) &&
  !ruleFor(url).anyOrigin

/**
 * Redirects the alias to APP_URL, and serves any other name. A proxy may rewrite `Host` to the alias,
 * or redirect the other way. That shows only as a client that keeps coming back, which is then served.
 */
export function withCanonicalHost(app: RequestListener): RequestListener {
  const { canonical, alias } = urls()
  const redirects = new LRUCache<string, number>({ max: 200, ttl: 10 * SECOND })
  let isCanonicalReached = false
  let hasLooped = false

  function wouldLoop({ headers, url }: IncomingMessage) {
    if (hasLooped && !isCanonicalReached) return true
    const key = `${network(firstOf(headers['x-forwarded-for']))} ${url}`
    const count = (redirects.get(key) ?? 0) + 1
    redirects.set(key, count)
    if (count <= MAX_REDIRECTS) return false
    if (!isCanonicalReached) {
      hasLooped = true
      log().warn(
        `Requests for APP_URL seem to arrive as ${alias.hostname}, which is therefore not redirected: check APP_URL, and have the proxy pass Host on`,
      )
    }
    return true
  }

  return (request, response) => {
    const hostname = hostnameOf(request)
    if (hostname === canonical.hostname) isCanonicalReached = true
    else if (hostname === alias.hostname && canRedirect(request) && !wouldLoop(request)) {
      // With no referrer policy, so that the browser still says where the visitor came from.
      // Never stored: a browser would go on looping by itself, also after APP_URL has changed sides.
      const headers = { Location: absoluteUrl(request.url ?? ''), 'Cache-Control': 'no-store' }
      const { 'Referrer-Policy': _, ...security } = securityHeaders()
      return void response.writeHead(301, { ...security, ...headers }).end()
    }
    app(request, response)
  }
}
