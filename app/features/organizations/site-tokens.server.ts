import { db, transact, type Transaction } from '~/platform/db/client.server'
import type { Token } from '~/platform/db/generated/client'
import { issueToken, type TokenKind } from '~/platform/security/tokens.server'
import { DAY } from '~/platform/time'
import { sitesOf } from './access.server'
import { payerOf } from './organization.server'
import { confirmedUser } from './person.server'
import { DOWNLOAD_DAYS, PAIRING_DAYS, REPORT_LINK_DAYS } from './token-lifetimes'

export const DOWNLOAD: TokenKind = { purpose: 'plugin-download', lifetime: DOWNLOAD_DAYS * DAY }
export const PAIRING: TokenKind = { purpose: 'plugin-pairing', lifetime: PAIRING_DAYS * DAY }
export const REPORT: TokenKind = { purpose: 'report', lifetime: REPORT_LINK_DAYS * DAY }

/**
 * What a code or a link is for: a request, or a site. `userId` is whom it was made for, and it ends
 * when they leave the team. Without one, it was made for the request's sender or contact.
 */
export type Holder = ({ leadId: string } | { siteId: string }) & { userId?: string }

/** The page that offers the plugin, for whoever has this path. */
export const issueDownloadPath = async (tx: Transaction, holder: Holder) =>
  `/downloads/${await issueToken(tx, DOWNLOAD, holder)}`

async function mayStillHold(userId: string, { siteId, leadId }: Token) {
  const user = await db().user.findUnique({ where: { id: userId } })
  if (!user) return false
  if (siteId) {
    return user.isStaff || (await db().site.count({ where: { id: siteId, ...sitesOf(user) } })) > 0
  }
  const payer = leadId && (await payerOf(db(), leadId))
  return !payer || payer === user.organizationId
}

/** Leaving deletes a person's tokens. This also stops one that was being made as they left. */
export async function holderIn(token: Token): Promise<Holder | null> {
  const userId = token.userId ?? undefined
  if (userId && !(await mayStillHold(userId, token))) return null
  if (token.siteId) return { siteId: token.siteId, userId }
  return token.leadId ? { leadId: token.leadId, userId } : null
}

/** Revokes a person's download links, pairing codes and report links. Returns how many. */
export async function revokeAuditTokens(email: string) {
  const purpose = { in: [DOWNLOAD, PAIRING, REPORT].map((kind) => kind.purpose) }
  const { count } = await transact(async (tx) => {
    const lead = { OR: [{ email }, { personId: (await confirmedUser(tx, email))?.id ?? '' }] }
    const ofRequests = await tx.token.deleteMany({ where: { purpose, lead } })
    const madeForThem = await tx.token.deleteMany({ where: { purpose, user: { email } } })
    return { count: ofRequests.count + madeForThem.count }
  })
  return count
}
