import { redirect } from '@remix-run/node'
import * as z from 'zod'
import { POST_RESULT_LIFETIME } from '../retention/periods'
import { MINUTE } from '../time'
import { NOTICE_COOKIE, readCookie, signedCookie } from './cookies.server'
import type { Notice } from './notice'

const NOTICE_MAX_AGE = 5 * MINUTE

export const noticeCookie = signedCookie<Notice>(
  NOTICE_COOKIE,
  z.object({
    tone: z.enum(['success', 'error', 'info']),
    title: z.string(),
    text: z.string().optional(),
    links: z
      .array(z.object({ label: z.string(), href: z.string(), inNewTab: z.boolean().optional() }))
      .optional(),
  }),
  // The browser keeps it briefly, but a repeated post can deliver it late.
  POST_RESULT_LIFETIME + NOTICE_MAX_AGE,
  { outlastsSignOut: true, maxAge: NOTICE_MAX_AGE },
)

/** The `Set-Cookie` value with a response's notice, if it has one. */
export const noticeCookieIn = (response: Response | null) =>
  response?.headers.getSetCookie().find((line) => readCookie(line, NOTICE_COOKIE))

/** A 303, with any `Set-Cookie` values. A visitor's own path must pass `returnPath` first. */
export function seeOther(location: string, ...cookies: string[]) {
  const headers = new Headers()
  for (const cookie of cookies) headers.append('Set-Cookie', cookie)
  return redirect(location, { status: 303, headers })
}

/** The next page shows the notice, once. */
export async function redirectWithNotice(location: string, notice: Notice, ...cookies: string[]) {
  return seeOther(location, await noticeCookie.write(notice), ...cookies)
}
