import { parseSetCookie } from 'cookie'
import type { Request, RequestHandler, Response } from 'express'
import { clearSessionCookie, hasEnded } from '~/features/accounts/session-store.server'
import { clearPersonalCookies, readCookie, SESSION_COOKIE } from '~/platform/http/cookies.server'
import { CLEAR_STORED_PAGES } from '~/platform/http/page-storage.server'

async function signOut(request: Request, response: Response) {
  const { cookie = '' } = request.headers
  const cleared = await clearPersonalCookies(cookie)
  response.append('Set-Cookie', [clearSessionCookie(), ...cleared])
  // The text of a form that is being sent must outlast signing in again. Only its writer gets it back.
  response.set('Clear-Site-Data', request.method === 'POST' ? '"cache"' : CLEAR_STORED_PAGES)
  // The first cookie of a name counts, so these hide the cleared ones from the route. The session
  // cookie stays, since a repeat of the post that renewed it is known by it.
  const emptied = cleared.map((line) => `${parseSetCookie(line).name}=`)
  request.headers.cookie = [...emptied, cookie].join('; ')
}

/**
 * A browser whose session was ended from elsewhere is signed out like any other: its drafts and
 * receipts go, before a page can show them to the next person there.
 */
export const finishEndedSession: RequestHandler = async (request, response, next) => {
  const token = readCookie(request.headers.cookie, SESSION_COOKIE)
  // With the database down, the route says so in its own way.
  if (token && (await hasEnded(token).catch(() => false))) await signOut(request, response)
  next()
}
