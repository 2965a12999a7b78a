import type { IncomingMessage } from 'node:http'
import { parse, serialize } from 'cookie'
import { LRUCache } from 'lru-cache'
import Negotiator from 'negotiator'
import { guides } from '~/content/articles.server'
import { findCategory } from '~/content/guide'
import { readingPaths } from '~/content/pages'
import {
  cookieName,
  NOTICE_COOKIE,
  readCookie,
  SESSION_COOKIE,
} from '~/platform/http/cookies.server'
import { THEME_COOKIE, themeCookie } from '~/platform/http/theme-cookie.server'

/** All that a cached page depends on. Both parts come from fixed lists, which bounds the cache. */
export type Variant = { url: string; cookie: string }

/** Best first. */
const ENCODINGS = ['br', 'gzip', 'identity'] as const

export type Encoding = (typeof ENCODINGS)[number]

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
  const themes = setCookies.map((line) => readCookie(line, THEME_COOKIE))
  const themeName = cookieName(THEME_COOKIE)

  return function variantOf({
    method,
    url = '',
    headers: { cookie },
  }: IncomingMessage): Variant | null {
    const page = method === 'GET' || method === 'HEAD' ? canonicalUrl(url) : null
    if (!page) return null
    if (!cookie) return { url: page, cookie: '' }
    const cookies = parse(cookie)
    if (cookies[cookieName(SESSION_COOKIE)] || cookies[cookieName(NOTICE_COOKIE)]) return null
    const theme = cookies[themeName]
    if (!theme) return { url: page, cookie: '' }
    return themes.includes(theme) ? { url: page, cookie: serialize(themeName, theme) } : null
  }
}

// Browsers send few different headers, and parsing one would slow every cached page.
const encodings = new LRUCache<string, Encoding>({
  max: 20,
  memoMethod(header) {
    const accepted = new Negotiator({ headers: { 'accept-encoding': header } }).encodings(ENCODINGS)
    return ENCODINGS.find((encoding) => accepted.includes(encoding)) ?? 'identity'
  },
})

export const encodingOf = ({ headers }: IncomingMessage) =>
  encodings.memo(String(headers['accept-encoding'] ?? ''))
