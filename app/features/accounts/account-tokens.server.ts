import { db, type Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { lostAnswer, transactAndKeepAnswer } from '~/platform/forms/replay.server'
import { seeOther } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { lanes } from '~/platform/mail/lanes.server'
import { dismissHeldMail } from '~/platform/mail/outbox.server'
import { issueToken, consumeToken, findToken } from '~/platform/security/tokens.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { DAY, HOUR, MINUTE } from '~/platform/time'

export const CONFIRM_LINK = { purpose: 'confirm-account', lifetime: DAY, path: '/auth/confirm' }
export const SIGN_IN_LINK = { purpose: 'sign-in', lifetime: 10 * MINUTE, path: '/auth/continue' }
export const RESET_LINK = { purpose: 'reset-password', lifetime: HOUR, path: '/auth/new-password' }
export const NEW_EMAIL_LINK = {
  purpose: 'change-email',
  lifetime: DAY,
  path: '/account/confirm-email',
}
export const SECOND_STEP = { purpose: 'second-step', lifetime: 15 * MINUTE }

export type LinkKind = typeof CONFIRM_LINK

/** `data` stays in the database, so an attacker-chosen return path is never in the mail. */
export async function issueLink(tx: Transaction, kind: LinkKind, userId: string, data: string) {
  return absoluteUrl(`${kind.path}?token=${await issueToken(tx, kind, { userId, data })}`)
}

const purposes = [CONFIRM_LINK, SIGN_IN_LINK, RESET_LINK, NEW_EMAIL_LINK, SECOND_STEP].map(
  ({ purpose }) => purpose,
)

/** When an account's email or password changes, nothing issued before it works. */
export async function revokeAccountTokens(tx: Transaction, userId: string) {
  await tx.token.deleteMany({ where: { userId, purpose: { in: purposes } } })
  const { email } = await tx.user.findUniqueOrThrow({ where: { id: userId } })
  await dismissHeldMail(tx, { recipient: email, priority: lanes.account.priority })
}

const secretOf = (request: Request) => searchParam(request, 'token') ?? ''

/** What a link's page shows. `email` is null once the link is used, expired or mistyped. */
export async function inspectLink(request: Request, kind: LinkKind) {
  const token = await findToken(db(), kind, secretOf(request))
  const id = token && !token.isExpired && token.userId
  const user = id ? await db().user.findUnique({ where: { id } }) : null
  const lost = !user && (await lostAnswer(request))
  if (lost) throw lost
  return { userId: user?.id, email: user?.email ?? null, data: token?.data ?? '' }
}

/** Back to the link's own page, which then says why it did not work. */
export const redirectToLinkPage = (request: Request, kind: LinkKind) =>
  seeOther(`${kind.path}?${new URLSearchParams({ token: secretOf(request).slice(0, 100) })}`)

/** Consumes the link in the same transaction as `work`, so a failure leaves it valid. */
export function consumeLink(
  request: Request,
  kind: LinkKind,
  work: (tx: Transaction, user: User, data: string) => Promise<Response>,
) {
  return transactAndKeepAnswer(request, async (tx) => {
    const token = await consumeToken(tx, kind, secretOf(request))
    if (!token?.userId) return redirectToLinkPage(request, kind)
    const user = await tx.user.findUniqueOrThrow({ where: { id: token.userId } })
    return work(tx, user, token.data ?? '')
  })
}
