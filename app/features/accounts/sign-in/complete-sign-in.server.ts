import { claimLeads } from '~/features/organizations/claim.server'
import type { Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { clearPersonalCookies, sessionToken } from '~/platform/http/cookies.server'
import type { Notice } from '~/platform/http/notice'
import { noticeCookie, seeOther } from '~/platform/http/redirect.server'
import { issueToken } from '~/platform/security/tokens.server'
import { awaitingMailCookie, secondStepCookie } from '../account-cookies.server'
import { SECOND_STEP } from '../account-tokens.server'
import { rememberBrowser } from '../guesses.server'
import { withReturn } from '../paths'
import { createSession, endSession } from '../session-store.server'

// Order matters: a User-Agent also names the browsers that it derives from.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
}
const SYSTEMS = {
  iOS: /iPhone|iPad/,
  Android: /Android/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
}

/** Such as "Firefox on Windows". Built from the labels above, never from the header's text. */
function describeDevice(userAgent: string | null) {
  const [browser = 'Unknown browser', system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([, pattern]) => pattern.test(userAgent ?? ''))?.[0],
  )
  return system ? `${browser} on ${system}` : browser
}

type SignInOptions = {
  proved: 'password' | 'mailbox' | 'second factor'
  returnTo: string
  notice?: Notice
}

/** Every way of signing in ends here, so none of them can skip the second factor. */
export async function completeSignIn(
  tx: Transaction,
  request: Request,
  user: User,
  options: SignInOptions,
) {
  const { proved, returnTo, notice } = options
  const passedTotp = proved === 'second factor'
  const lastUserId = await endSession(tx, sessionToken(request))
  const isSomeoneElse = lastUserId && lastUserId !== user.id
  const cookies = isSomeoneElse ? await clearPersonalCookies(request.headers.get('Cookie')) : []
  cookies.push(await awaitingMailCookie.clear())
  if (notice) cookies.push(await noticeCookie.write(notice))
  await claimLeads(tx, user)

  if (user.totpEnabledAt && !passedTotp) {
    const token = await issueToken(tx, SECOND_STEP, { userId: user.id, data: proved })
    cookies.push(await secondStepCookie.write(token))
    return seeOther(withReturn('/auth/verify', returnTo), ...cookies)
  }

  const device = describeDevice(request.headers.get('User-Agent'))
  cookies.push(
    await createSession(tx, user, { device, passedTotp }),
    await rememberBrowser(user.email),
    await secondStepCookie.clear(),
  )
  return seeOther(returnTo || '/account', ...cookies)
}
