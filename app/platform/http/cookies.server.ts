import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { createCookie } from '@remix-run/node'
import { parse, serialize } from 'cookie'
import type * as z from 'zod'
import { once } from '../once'
import { isHttps, settings } from '../settings/settings.server'
import { sessionSecrets } from '../storage/data-dir.server'

// Safari drops Secure cookies on http://localhost, so both follow APP_URL.
export const cookieName = (name: string) => (isHttps() ? `__Host-${name}` : name)

/** Without a lifetime, a cookie ends when the browser is closed. */
export const cookieOptions = (lifetime?: number) =>
  ({
    httpOnly: true,
    sameSite: 'lax',
    path: '/',
    secure: isHttps(),
    maxAge: lifetime && Math.floor(lifetime / 1000),
  }) as const

type CookieHeader = string | null | undefined

export const readCookie = (header: CookieHeader, name: string) =>
  parse(header ?? '')[cookieName(name)]

/** Returns the `Set-Cookie` value. A lifetime of 0 clears the cookie. */
export const writeCookie = (name: string, value: string, lifetime?: number) =>
  serialize(cookieName(name), value, cookieOptions(lifetime))

// Remix writes non-ASCII text at up to four times its size; compressed first, it stays under 4 KB.
const pack = (value: unknown) => deflateRawSync(JSON.stringify(value)).toString('base64')
const unpack = (packed: string): unknown =>
  JSON.parse(inflateRawSync(Buffer.from(packed, 'base64')).toString())

/** By name, what clears each cookie that says something about a person. */
const personalCookies = new Map<string, () => Promise<string>>()

const personalCookiesIn = (header: CookieHeader) =>
  [...personalCookies].filter(([name]) => readCookie(header, name))

export const hasPersonalCookie = (request: Request) =>
  personalCookiesIn(request.headers.get('Cookie')).length > 0

/** `Set-Cookie` values that leave no draft, receipt or campaign for the next person here. */
export const clearPersonalCookies = (header: CookieHeader) =>
  Promise.all([
    ...personalCookiesIn(header).map(([, clear]) => clear()),
    ...(readCookie(header, SOURCE_COOKIE) ? [clearSourceCookie()] : []),
  ])

/** A signed cookie. One that is missing, expired, altered or of the wrong shape reads as null. */
export function signedCookie<Value>(
  name: string,
  schema: z.ZodType<Value>,
  lifetime: number,
  { outlastsSignOut = false, maxAge = lifetime } = {},
) {
  const cookie = once(() =>
    createCookie(cookieName(name), { ...cookieOptions(maxAge), secrets: sessionSecrets() }),
  )
  async function open(request: Request) {
    try {
      const stored = await cookie().parse(request.headers.get('Cookie'))
      // The name is signed too, so one cookie cannot be passed off as another.
      if (stored?.name !== name || stored.until <= Date.now()) return null
      return { value: schema.parse(unpack(stored.value)), writtenAt: stored.until - lifetime }
    } catch {
      return null
    }
  }
  const signed = {
    read: async (request: Request): Promise<Value | null> => (await open(request))?.value ?? null,
    writtenAt: async (request: Request) => (await open(request))?.writtenAt ?? 0,
    isPresent: (request: Request) => Boolean(readCookie(request.headers.get('Cookie'), name)),
    write: (value: Value) =>
      cookie().serialize({ name, until: Date.now() + lifetime, value: pack(value) }),
    clear: () => cookie().serialize('', { maxAge: 0 }),
  }
  if (!outlastsSignOut) personalCookies.set(name, signed.clear)
  return signed
}

type Dated<Value> = {
  read: (request: Request) => Promise<Value | null>
  writtenAt: (request: Request) => Promise<number>
}

/** The value of whichever of these cookies was written last. */
export async function readNewest<Value>(request: Request, cookies: Dated<Value>[]) {
  let newest: { value: Value; at: number } | undefined
  for (const cookie of cookies) {
    const at = await cookie.writtenAt(request)
    const value = at > (newest?.at ?? 0) && (await cookie.read(request))
    if (value) newest = { value, at }
  }
  return newest?.value ?? null
}

/** While a request carries one of these, its pages are personal and skip the page cache. */
export const SESSION_COOKIE = 'session'
export const NOTICE_COOKIE = 'notice'

export const sessionToken = (request: Request) =>
  readCookie(request.headers.get('Cookie'), SESSION_COOKIE)

/** Where a visitor came from. No page shows it, so it has no bearing on how one is cached. */
export const SOURCE_COOKIE = 'source'

export const clearSourceCookie = () => writeCookie(SOURCE_COOKIE, '', 0)

/** Takes the `Sec-GPC` header, whose values are joined if it was sent twice. */
export const mayRecordSource = (gpc: string | string[] | null | undefined) =>
  settings().LEAD_SOURCES === 'on' && !gpc?.includes('1')
