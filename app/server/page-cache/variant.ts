import type { IncomingMessage } from 'node:http'
import { guides } from '~/content/articles.server'
import { findCategory } from '~/content/guide'
import { readingPaths } from '~/content/pages'
import { hasCookie, NOTICE_COOKIE, SESSION_COOKIE } from '~/platform/http/cookies.server'
import { themeCookie, themeCookieName } from '~/platform/http/theme-cookie.server'

/** All that a cached page depends on. Both parts come from fixed lists, which bounds the cache. */
export type Variant = { url: string; cookie: string }

export type Encoding = 'br' | 'gzip' | 'identity'

const cachedPaths = new Set([...readingPaths, ...guides.map(({ path }) => path)])

function canonicalUrl(url: string) {
  const mark = url.indexOf('?')
  const path = mark < 0 ? url : url.slice(0, mark)
  if (!cachedPaths.has(path)) return null
  if (mark < 0) return path
  const query = new URLSearchParams(url.slice(mark))
  // Remix's own requests for a loader's data.
  if (query.has('_data')) return null
  const category = path === '/resources' && findCategory(query.get('category'))
  return category ? `${path}?category=${category}` : path
}

/** Gives a function that names a request's variant, or null if the request must skip the cache. */
export async function createVariantReader() {
  const setCookies = await Promise.all(['light', 'dark'].map(themeCookie))
  const themes = setCookies.map((line) => line?.split(';')[0])
  const themePrefix = `${themeCookieName()}=`

  return function variantOf({
    method,
    url = '',
    headers: { cookie },
  }: IncomingMessage): Variant | null {
    const page = method === 'GET' || method === 'HEAD' ? canonicalUrl(url) : null
    if (!page) return null
    if (!cookie) return { url: page, cookie: '' }
    if (hasCookie(cookie, SESSION_COOKIE) || hasCookie(cookie, NOTICE_COOKIE)) return null
    const theme = cookie.split(/;\s*/).find((pair) => pair.startsWith(themePrefix))
    return !theme || themes.includes(theme) ? { url: page, cookie: theme ?? '' } : null
  }
}

const accepts = (name: string) =>
  new RegExp(`(?:^|[\\s,])${name}\\b(?!\\s*;\\s*q=0(?:\\.0*)?\\s*(?:,|$))`, 'i')
const [BROTLI, GZIP] = [accepts('br'), accepts('gzip')]

export function encodingOf({ headers }: IncomingMessage): Encoding {
  const accepted = String(headers['accept-encoding'])
  return BROTLI.test(accepted) ? 'br' : GZIP.test(accepted) ? 'gzip' : 'identity'
}
