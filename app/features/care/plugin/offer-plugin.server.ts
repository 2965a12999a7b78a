import {
  DOWNLOAD,
  holderIn,
  issueDownloadPath,
  PAIRING,
  type Holder,
} from '~/features/organizations/site-tokens.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import { log } from '~/platform/logging/log.server'
import type { MailBlock } from '~/platform/mail/message'
import { readableUrl } from '~/platform/readable-host.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { findToken, issueToken } from '~/platform/security/tokens.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { HOUR } from '~/platform/time'
import { nameOf } from '../site-url'
import type { PluginOffer } from './plugin-download'

const holderRateLimit = createRateLimit({
  limit: 60,
  window: HOUR,
  reason: 'Too many pairing codes were made for this request.',
})

/** Every view and download needs a new code, since only hashes are stored. */
export function issuePairingCode(tx: Transaction, holder: Holder) {
  holderRateLimit.take('leadId' in holder ? holder.leadId : holder.siteId)
  return issueToken(tx, PAIRING, holder)
}

const exists = (tx: Transaction, holder: Holder) =>
  'leadId' in holder
    ? tx.lead.count({ where: { id: holder.leadId } })
    : tx.site.count({ where: { id: holder.siteId } })

/**
 * What `<PluginDownload>` needs, for a lead or a site that the visitor has proved is theirs. Null if
 * it is gone or nothing can be written just now: the page then offers the generic zip, and stays up.
 */
export async function offerPluginTo(holder: Holder, downloadToken?: string) {
  try {
    return await transact(async (tx): Promise<PluginOffer | null> => {
      if (!(await exists(tx, holder))) return null
      const code = await issuePairingCode(tx, holder)
      const path = downloadToken
        ? `/downloads/${downloadToken}`
        : await issueDownloadPath(tx, holder)
      return { href: `${path}/audit-plugin.zip`, code }
    })
  } catch (error) {
    log().warn({ error }, 'A paired download could not be offered')
    return null
  }
}

export const offerPlugin = async (leadId: string | null | undefined, userId?: string) =>
  leadId ? offerPluginTo({ leadId, userId }) : null

/** The button in a confirmation mail. It opens a page, since mail filters block zips. */
export async function pluginMailButton(tx: Transaction, holder: Holder): Promise<MailBlock> {
  return { button: 'Get the audit plugin', url: absoluteUrl(await issueDownloadPath(tx, holder)) }
}

/** What the download page says of its holder. Only a free audit is one scan and no more. */
export async function describeHolder(holder: Holder) {
  if ('leadId' in holder) {
    const lead = await db().lead.findUnique({ where: { id: holder.leadId } })
    return { siteName: null, staysConnected: lead?.kind !== 'audit' }
  }
  const site = await db().site.findUnique({ where: { id: holder.siteId } })
  return { siteName: site && readableUrl(nameOf(site)), staysConnected: true }
}

/** What a download link was made for, or null once it has expired. */
export async function holderOfDownload(secret: string) {
  const token = await findToken(db(), DOWNLOAD, secret)
  return token && !token.isExpired ? holderIn(token) : null
}
