import { transact } from '~/platform/db/client.server'
import { pagePath } from '~/platform/forms/action-url'
import { lostAnswer } from '~/platform/forms/replay.server'
import { sessionToken, clearPersonalCookies } from '~/platform/http/cookies.server'
import type { Notice } from '~/platform/http/notice'
import { CLEAR_STORED_PAGES } from '~/platform/http/page-storage.server'
import { noticeCookieIn, seeOther, redirectWithNotice } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { returnPath } from '~/platform/http/return-path'
import { notices } from './notices'
import { signInPath, twoStepPath } from './paths'
import { findSession, clearSessionCookie, endSession } from './session-store.server'

export type { SignedInUser } from './session-store.server'

/** The page that the visitor wants to come back to, or '' if there is none on this site. */
export const returnToOf = (request: Request) => returnPath(searchParam(request, 'returnTo'), '')

export const currentSession = (request: Request) => findSession(sessionToken(request))

/** A user with a confirmed email who has passed every step of signing in, or null. */
export const currentUser = async (request: Request) => (await currentSession(request))?.user ?? null

/** A POST-only route must pass `returnTo`, since the visitor cannot be sent back to its URL. */
export async function requireSession(request: Request, returnTo = pagePath(request.url)) {
  const session = await currentSession(request)
  if (session) return session
  // A change of password or second factor has renewed the session, and its answer never arrived.
  const notice = noticeCookieIn(await lostAnswer(request))
  throw notice ? seeOther(signInPath(), notice) : seeOther(signInPath(returnTo))
}

export const requireUser = async (request: Request, returnTo?: string) =>
  (await requireSession(request, returnTo)).user

/** Redirects a user who is already signed in. */
export async function requireAnonymous(request: Request) {
  if (await currentSession(request)) throw seeOther(returnToOf(request) || '/account')
}

export async function requireStaff(request: Request, returnTo = pagePath(request.url)) {
  const { user, passedTotp } = await requireSession(request, returnTo)
  if (!user.isStaff) throw new Response('This page is for our staff only.', { status: 403 })
  if (!user.totpEnabledAt || !passedTotp) throw seeOther(twoStepPath(returnTo))
  return user
}

/** Leads home, and leaves nothing of the user's in the browser. */
export async function leaveBrowser(request: Request, notice: Notice, ...cookies: string[]) {
  cookies.push(clearSessionCookie(), ...(await clearPersonalCookies(request.headers.get('Cookie'))))
  const response = await redirectWithNotice('/', notice, ...cookies)
  response.headers.set('Clear-Site-Data', CLEAR_STORED_PAGES)
  return response
}

export async function signOut(request: Request) {
  await transact((tx) => endSession(tx, sessionToken(request)))
  return leaveBrowser(request, notices.signedOut)
}
