import { cleanLine } from './clean'
import { isDomain, parseUrl } from './host-name'

export const EMAIL_MAX = 254

const LOCAL_PART = /^[\w!#$%&'*+/=?^`{|}~-]+(?:\.[\w!#$%&'*+/=?^`{|}~-]+)*$/

/** The canonical form in which an email is stored, compared and sent to; null if invalid. */
export function normalizeEmail(typed: string): string | null {
  let text = cleanLine(typed)
  const named = /^([^<>]*)<([^<>]+)>$/.exec(text)
  if (named) {
    const [, name = '', inner = ''] = named
    // Mail clients may repeat the email as the display name. A different one there is ambiguous.
    if (name.includes('@') && name.replace(/["'\s]/g, '') !== inner.replace(/'/g, '')) return null
    text = cleanLine(inner)
  }
  text = text.replace(/^mailto:([^?]*).*$/i, '$1')

  const [local = '', domain = '', ...rest] = text.toLowerCase().split('@')
  if (rest.length > 0 || local.length > 64 || !LOCAL_PART.test(local)) return null
  if (/[\s/\\:?#%]/.test(domain)) return null
  const host = parseUrl(`http://${domain}`)?.hostname ?? ''
  const email = `${local}@${host}`
  return isDomain(host) && email.length <= EMAIL_MAX ? email : null
}

/** Why `normalizeEmail` refused this text, in words for the visitor. */
export function emailFault(text: string) {
  const [local = '', domain, ...rest] = text.split('@')
  if (!text) return 'the field is empty'
  if (domain === undefined) return 'it needs an @, as in name@example.com'
  if (rest.length > 0) return 'it can have only one @'
  if (/\s/.test(text)) return 'it cannot contain a space'
  if (!normalizeEmail(`${local}@example.com`)) return 'check the part before the @'
  return /[.,]/.test(domain)
    ? 'check the part after the @'
    : 'it needs a domain after the @, such as example.com'
}
