import { cleanLine } from './clean'
import { isDomain, parseUrl } from './host-name'

export const WEBSITE_MAX = 500

const IPV4 = /^\d+\.\d+\.\d+\.\d+$/

/** An absolute http(s) URL for what was typed, or null. The server never fetches it. */
export function normalizeWebsite(typed: string): string | null {
  const text = cleanLine(typed)
  if (/\s/.test(text)) return null
  // A colon followed by digits is a port, not a scheme.
  const hasScheme = /^[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))/i.test(text)
  const url = parseUrl(hasScheme ? text : `https://${text}`)
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return null
  // The URL parser turns a bare number into an IP, so accept an IP only if it was typed as one.
  const isIp = IPV4.test(url.hostname) && text.includes(url.hostname)
  return isIp || isDomain(url.hostname.replace(/\.$/, '')) ? url.href : null
}

/** Why `normalizeWebsite` refused this text, in words for the visitor. */
export function websiteFault(text: string) {
  if (!text) return 'the field is empty'
  if (/\s/.test(text)) return 'it cannot contain a space'
  if (text.includes('@')) return 'it cannot be an email or contain a user name'
  if (/^(?!https?:)[a-z]+:\/\//i.test(text)) return 'start it with https:// or with its domain'
  return 'it needs a domain, such as example.com'
}
