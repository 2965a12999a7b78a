import { readFileSync } from 'node:fs'
import type { Holder } from '~/features/organizations/site-tokens.server'
import { transact, type Transaction } from '~/platform/db/client.server'
import { attachment } from '~/platform/http/download.server'
import { once } from '~/platform/once'
import { RateLimitError } from '~/platform/security/rate-limit.server'
import { settings } from '~/platform/settings/settings.server'
import { packagePath } from '~/platform/storage/package-path.server'
import { reportRecipient } from '../reports/recipient.server'
import { issuePairingCode } from './offer-plugin.server'
import { BUILT_ZIP, pairZip, type PluginConfig } from './pair-zip'

type Pairing = Omit<PluginConfig, 'provider' | 'url'>

const built = once(() => readFileSync(packagePath(BUILT_ZIP)))

function zipFor(pairing: Pairing) {
  const { SITE_NAME: provider, APP_URL: url } = settings()
  return pairZip(built(), { provider, url, ...pairing })
}

const generic = once(() => zipFor({ code: '', recipient: '' }))

const zipResponse = (zip: Uint8Array) =>
  attachment(new Uint8Array(zip), 'application/zip', 'audit-plugin.zip')

export const genericZip = () => zipResponse(generic())

async function pairingFor(tx: Transaction, holder: Holder): Promise<Pairing> {
  const code = await issuePairingCode(tx, holder)
  if ('leadId' in holder) {
    const lead = await tx.lead.findUniqueOrThrow({ where: { id: holder.leadId } })
    // Whoever sent it signed out may be a stranger, who must not learn the contact's newer email.
    const recipient = lead.claimedByEmail ? lead.email : await reportRecipient(tx, lead)
    return { code, recipient, ...(lead.kind !== 'audit' && { care: '1' }) }
  }
  const { organization, lead } = await tx.site.findUniqueOrThrow({
    where: { id: holder.siteId },
    select: { organization: true, lead: true },
  })
  const recipient = organization?.name ?? (lead ? await reportRecipient(tx, lead) : '')
  return { code, recipient, care: '1' }
}

export async function pairedZip(holder: Holder) {
  try {
    return zipResponse(zipFor(await transact((tx) => pairingFor(tx, holder))))
  } catch (error) {
    if (!(error instanceof RateLimitError)) throw error
    const headers = { 'Retry-After': String(error.retryAfterSeconds) }
    return new Response(`${error.message} Try again in an hour.`, { status: 429, headers })
  }
}
