import { transact } from '~/platform/db/client.server'
import { clearPersonalCookies, sessionToken } from '~/platform/http/cookies.server'
import type { Notice } from '~/platform/http/notice'
import { CLEAR_STORED_PAGES } from '~/platform/http/page-storage.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { notices } from '../notices'
import { clearSessionCookie, endSession } from '../session-store.server'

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
