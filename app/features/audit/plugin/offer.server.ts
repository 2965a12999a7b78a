import { db, transact, type Transaction } from '~/platform/db/client.server'
import { log } from '~/platform/logging/log.server'
import type { MailBlock } from '~/platform/mail/message'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { findToken, mintToken } from '~/platform/security/tokens.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { HOUR } from '~/platform/time'
import { DOWNLOAD, PAIRING } from '../tokens.server'
import type { PluginOffer } from './plugin-download'

const byLead = createRateLimit({
  limit: 60,
  window: HOUR,
  reason: 'Too many pairing codes were made for this request.',
})

/** Every view and download needs a new code, since none can be read back. */
export function mintPairingCode(tx: Transaction, leadId: string) {
  byLead.take(leadId)
  return mintToken(tx, PAIRING, { leadId })
}

/**
 * What `<PluginDownload>` needs, for a lead that the visitor has proved is theirs. Null if there is
 * none or nothing can be written just now: the page then offers the generic zip, and stays up.
 */
export async function offerPlugin(leadId: string | undefined, downloadToken?: string) {
  if (!leadId) return null
  try {
    return await transact(async (tx): Promise<PluginOffer | null> => {
      if ((await tx.lead.count({ where: { id: leadId } })) === 0) return null
      const code = await mintPairingCode(tx, leadId)
      const token = downloadToken ?? (await mintToken(tx, DOWNLOAD, { leadId }))
      return { href: `/downloads/${token}/audit-plugin.zip`, code }
    })
  } catch (error) {
    log().warn({ error }, 'A paired download could not be offered')
    return null
  }
}

/** The button in a confirmation mail. It opens a page, since mail filters balk at a zip. */
export async function pluginMailButton(tx: Transaction, leadId: string): Promise<MailBlock> {
  const token = await mintToken(tx, DOWNLOAD, { leadId })
  return { button: 'Get the audit plugin', url: absoluteUrl(`/downloads/${token}`) }
}

/** The lead that a download link was made for, while the link lasts. */
export async function leadIdOfDownload(secret: string) {
  const token = await findToken(db(), DOWNLOAD, secret)
  return token && !token.isExpired ? token.leadId : null
}
