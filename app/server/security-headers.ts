import { once } from '~/platform/once'
import { isHttps, settings } from '~/platform/settings/settings.server'

function checkoutOrigins() {
  const api = new URL(settings().POLAR_API_URL)
  // Polar's pages are apart from its API; a stand-in serves both from one origin.
  const isPolar = api.hostname.endsWith('.polar.sh')
  return isPolar ? 'https://polar.sh https://sandbox.polar.sh' : api.origin
}

function calendarOrigins() {
  const { CALENDAR_URL } = settings()
  if (!CALENDAR_URL) return "'none'"
  const { origin, protocol, hostname } = new URL(CALENDAR_URL)
  // Calendar services redirect between their own subdomains.
  return protocol === 'https:' ? `${origin} https://*.${hostname}` : origin
}

const policyAfterScripts = once(() =>
  [
    "style-src 'self'",
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    `frame-src ${calendarOrigins()}`,
    // This also governs the redirect that follows a post.
    `form-action 'self' ${checkoutOrigins()}`,
    "frame-ancestors 'none'",
    "base-uri 'none'",
  ].join('; '),
)

const fixedHeaders = once(() => ({
  // `no-referrer` would make plain form posts send `Origin: null`.
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=(), payment=(), usb=()',
  ...(isHttps() && { 'Strict-Transport-Security': 'max-age=31536000; includeSubDomains' }),
}))

/** Without a nonce no inline script runs at all, which is how cached pages are served. */
export function securityHeaders(nonce?: string): Record<string, string> {
  const scripts = nonce ? `'self' 'nonce-${nonce}'` : "'self'"
  return {
    'Content-Security-Policy': `default-src 'none'; script-src ${scripts}; ${policyAfterScripts()}`,
    ...fixedHeaders(),
  }
}
