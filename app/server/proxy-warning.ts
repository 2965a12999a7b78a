import type { IncomingMessage, RequestListener } from 'node:http'
import { log } from '~/platform/logging/log.server'
import { isHttps, settings } from '~/platform/settings/settings.server'
import { ruleFor } from './machine-routes'

const UNTRUSTED =
  'TRUST_PROXY is 0, but a proxy seems to be in front: all its visitors share one rate limit'
const UNNAMED =
  'TRUST_PROXY is set, but a form came without X-Forwarded-For: all such visitors share one rate limit'

// The site itself does not speak HTTPS.
const isProxied = ({ headers }: IncomingMessage) =>
  (headers['x-forwarded-for'] ?? headers.forwarded ?? headers['x-real-ip']) !== undefined ||
  isHttps()

// Only forms count, since a health check rightly goes around the proxy.
const isUnnamedVisitor = ({ method, headers, url = '' }: IncomingMessage) =>
  method === 'POST' && !headers['x-forwarded-for'] && !ruleFor(url).anyOrigin

/** Warns, once for each start, when requests show that visitors cannot be told apart. */
export function withProxyWarning(app: RequestListener): RequestListener {
  const [isAmiss, warning] =
    settings().TRUST_PROXY === 0 ? [isProxied, UNTRUSTED] : [isUnnamedVisitor, UNNAMED]
  let hasWarned = false
  return (request, response) => {
    if (!hasWarned && isAmiss(request)) {
      hasWarned = true
      log().warn(warning)
    }
    app(request, response)
  }
}
