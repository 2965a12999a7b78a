import { createCookie, createSession } from '@remix-run/node'
import { createThemeSessionResolver, isTheme } from 'remix-themes'
import { once } from '../once'
import { DAY } from '../time'
import { cookieName, cookieOptions } from './cookies.server'

export const THEME_COOKIE = 'theme'

// Unsigned: a theme is no secret, and it should outlive a change of SESSION_SECRET. Remix's own
// cookie storage would print a warning about that, outside the log's format.
const resolver = once(() => {
  const cookie = createCookie(cookieName(THEME_COOKIE), cookieOptions(365 * DAY))
  return createThemeSessionResolver({
    getSession: async (header = null) => createSession((await cookie.parse(header)) ?? {}),
    commitSession: ({ data }) => cookie.serialize(data),
    destroySession: () => cookie.serialize('', { maxAge: 0 }),
  })
})

/** The visitor's choice, or null to follow the system. */
export async function readTheme(request: Request): Promise<'light' | 'dark' | null> {
  try {
    return (await resolver()(request)).getTheme()
  } catch {
    return null
  }
}

/** A `Set-Cookie` value, or null for anything that is not a theme. */
export async function themeCookie(theme: unknown) {
  if (!isTheme(theme)) return null
  const session = await resolver()(new Request('http://localhost'))
  session.setTheme(theme)
  return session.commit()
}
