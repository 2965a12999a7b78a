import type { Request, RequestHandler, Response } from 'express'
import { clearSessionCookie, hasEnded } from '~/features/accounts/session-store.server'
import { clearPersonalCookies, sessionTokenIn } from '~/platform/http/cookies.server'
import { CLEAR_STORED_PAGES } from '~/platform/http/page-storage.server'

const nameIn = (cookie: string) => cookie.split('=')[0]

async function signOut(request: Request, response: Response) {
  const { cookie = '' } = request.headers
  const cleared = await clearPersonalCookies(cookie)
  response.append('Set-Cookie', [clearSessionCookie(), ...cleared])
  // The text of a form that is being sent must outlast signing in again. Only its writer gets it back.
  response.set('Clear-Site-Data', request.method === 'POST' ? '"cache"' : CLEAR_STORED_PAGES)
  // The request keeps its session cookie, by which a repeat of the post that renewed it is known.
  const names = cleared.map(nameIn)
  const kept = cookie.split(/;\s*/).filter((pair) => !names.includes(nameIn(pair)))
  request.headers.cookie = kept.join('; ')
}

/**
 * A browser whose session was ended from elsewhere is signed out like any other: its drafts and
 * receipts go, before a page can show them to the next person there.
 */
export const finishEndedSession: RequestHandler = async (request, response, next) => {
  const token = sessionTokenIn(request.headers.cookie)
  // With the database down, the route says so in its own way.
  if (token && (await hasEnded(token).catch(() => false))) await signOut(request, response)
  next()
}
