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
import { describeDevice } from './device'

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
