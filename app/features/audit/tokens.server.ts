import { transact } from '~/platform/db/client.server'
import type { TokenKind } from '~/platform/security/tokens.server'
import { DAY } from '~/platform/time'
import { DOWNLOAD_DAYS, PAIRING_DAYS, REPORT_LINK_DAYS } from './lifetimes'

export const DOWNLOAD: TokenKind = { purpose: 'plugin-download', lifetime: DOWNLOAD_DAYS * DAY }
export const PAIRING: TokenKind = { purpose: 'plugin-pairing', lifetime: PAIRING_DAYS * DAY }
export const REPORT: TokenKind = { purpose: 'report', lifetime: REPORT_LINK_DAYS * DAY }

/** Revokes every download link, pairing code and report link of an email. Returns how many. */
export async function revokeAuditTokens(email: string) {
  const purposes = [DOWNLOAD, PAIRING, REPORT].map(({ purpose }) => purpose)
  const { count } = await transact((tx) =>
    tx.token.deleteMany({ where: { purpose: { in: purposes }, lead: { email } } }),
  )
  return count
}
