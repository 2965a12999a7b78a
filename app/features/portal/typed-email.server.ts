import * as z from 'zod'
import { awaitingMailCookie } from '~/features/accounts/account-cookies.server'
import { currentUser } from '~/features/accounts/session.server'
import { requestCookies } from '~/features/leads/receipt.server'
import { draftCookie } from '~/features/orders/wizard/draft.server'
import type { Rejection } from '~/platform/forms/definition'
import { normalizeEmail } from '~/platform/forms/email'
import { readNewest, signedCookie } from '~/platform/http/cookies.server'
import { readableEmail } from '~/platform/readable-host.server'
import { MINUTE } from '~/platform/time'

const rejectedCookie = signedCookie('typed-email', z.object({ email: z.string() }), 15 * MINUTE)

const wizardDraft = {
  writtenAt: draftCookie.writtenAt,
  async read(request: Request) {
    const email = normalizeEmail((await draftCookie.read(request))?.typed?.email ?? '')
    return email ? { email } : null
  },
}

const sources = [rejectedCookie, awaitingMailCookie, wizardDraft, ...requestCookies]

/** For the sign-in pages: the user's email, else the one that this browser last sent in any form. */
export async function typedEmail(request: Request) {
  const known =
    (await currentUser(request)) ?? (await readNewest<{ email: string }>(request, sources))
  return { email: readableEmail(known?.email ?? null) }
}

/** Keeps the email of a rejected sign-in or sign-up for the page that the visitor tries next. */
export async function keepRejectedEmail(response: Response) {
  if (response.ok || !response.headers.get('Content-Type')?.includes('json')) return response
  const { result }: Partial<Rejection> = await response.clone().json()
  const email = normalizeEmail(String(result?.initialValue?.email ?? ''))
  if (email) response.headers.append('Set-Cookie', await rejectedCookie.write({ email }))
  return response
}
