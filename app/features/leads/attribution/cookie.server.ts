// The cookie is not signed: anyone can put any tag in a link, so a signature would prove nothing.
// What comes back in it is cleaned exactly as what arrives in a link.
import { guides } from '~/content/articles.server'
import { publicPaths } from '~/content/pages'
import { cleanLine } from '~/platform/forms/clean'
import { SOURCE_COOKIE, writeCookie } from '~/platform/http/cookies.server'
import { attributionFrom, type Attribution, type AttributionField } from './attribution'

/** In bytes, so that in any alphabet the cookie fits a proxy's buffer for headers. */
const TAG_MAX = 120

/** A list of what is allowed, since any other path may hold a token or an id. */
const landingPaths = new Set([...publicPaths, ...guides.map(({ path }) => path)])

export const isLandingPath = (path: string) => landingPaths.has(path)

function cleanTag(typed: string) {
  const bytes = Buffer.alloc(TAG_MAX)
  const text = cleanLine(typed.replace(/\p{Bidi_Control}/gu, ''))
  return bytes.toString('utf8', 0, bytes.write(text)).trim() || null
}

function clean(field: AttributionField, value: unknown) {
  if (typeof value !== 'string') return null
  if (field === 'landingPath') return isLandingPath(value) ? value : null
  if (field === 'referrerHost') return /^[\w.-]{1,253}$/.test(value) ? value : null
  return cleanTag(value)
}

export const cleanAttribution = (given: Partial<Record<AttributionField, unknown>> | null) =>
  attributionFrom((field) => clean(field, given?.[field]))

/** A `Set-Cookie` value. Everyone who follows one link from one site gets the same. */
export function writeAttribution(attribution: Attribution) {
  const json = JSON.stringify(attribution, (_, value: unknown) => value ?? undefined)
  return writeCookie(SOURCE_COOKIE, Buffer.from(json).toString('base64url'))
}

/** From the cookie's value. Every field is null if it is missing or damaged. */
export function readAttribution(value: string | undefined) {
  try {
    return cleanAttribution(value ? JSON.parse(Buffer.from(value, 'base64url').toString()) : null)
  } catch {
    return cleanAttribution(null)
  }
}
