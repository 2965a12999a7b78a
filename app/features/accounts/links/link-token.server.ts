import { db, type Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { lostAnswer, transactAndKeepAnswer } from '~/platform/forms/replay.server'
import { seeOther } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { consumeToken, findToken } from '~/platform/security/tokens.server'
import type { LinkKind } from '../account-tokens.server'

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
    return work(
      tx,
      await tx.user.findUniqueOrThrow({ where: { id: token.userId } }),
      token.data ?? '',
    )
  })
}
