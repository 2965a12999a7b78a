import { ScanError } from '~/features/audit/scan/scan-error'
import { confirmedUser } from '~/features/organizations/person.server'
import { DOWNLOAD, holderIn, PAIRING } from '~/features/organizations/site-tokens.server'
import { DOWNLOAD_DAYS } from '~/features/organizations/token-lifetimes'
import { db, transact } from '~/platform/db/client.server'
import type { Lead } from '~/platform/db/generated/client'
import { mailAllowance } from '~/platform/mail/budget.server'
import { queueMail } from '~/platform/mail/outbox.server'
import { findToken } from '~/platform/security/tokens.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { DAY, fromNow } from '~/platform/time'
import { pluginMailButton } from '../plugin/offer-plugin.server'
import { envelopeFor } from '../reports/mail-report.server'
import { reportRecipient } from '../reports/recipient.server'
import { getNewCode } from './refusals.server'

/** A lead's code reaches any site of that lead, and a site's own code that site alone. */
export type PairingCode = { issuedAt: Date } & (
  { lead: Lead } | { siteId: string; userId?: string }
)

const RENEWAL_MAIL = 'pairing-renewal'

/**
 * A new code for the same lead keeps the site's history. Whoever holds the old one may no longer
 * work for the site, so it goes by mail to the person who gets the reports, at most once a day.
 */
async function mailRenewal(lead: Lead, ip: string) {
  const allowance = mailAllowance({ ip, flagged: lead.flagged })
  await transact(async (tx) => {
    const recent = { leadId: lead.id, kind: RENEWAL_MAIL, createdAt: { gt: fromNow(-DAY) } }
    if ((await tx.mail.count({ where: recent })) > 0) return
    const envelope = await envelopeFor(tx, lead, await reportRecipient(tx, lead), allowance)
    const userId = (await confirmedUser(tx, envelope.to))?.id
    const message = {
      kind: RENEWAL_MAIL,
      linkLifetime: DOWNLOAD.lifetime,
      subject: 'Your new pairing code',
      blocks: [
        'Someone sent us a scan with your pairing code, which has expired, so we did not accept it.',
        'This page has a new code and the current plugin. Enter the code in the plugin or on the upload page, and send the scan again. It will be compared with your earlier ones.',
        await pluginMailButton(tx, { leadId: lead.id, userId }),
        `The link works for ${DOWNLOAD_DAYS} days. If you did not expect this, you need do nothing.`,
      ],
    }
    await queueMail(tx, message, { ...envelope, leadId: lead.id })
  }).catch(allowance.refund)
}

/** A code that does not work is a ScanError that says what to do. */
export async function readPairingCode(code: string, ip: string): Promise<PairingCode> {
  const token = await findToken(db(), PAIRING, code.replace(/\s/g, '').toLowerCase())
  const startOver = `request another audit at ${absoluteUrl('/audit')}`
  const holder = token && (await holderIn(token))
  if (!token || !holder) {
    throw new ScanError(
      'unknown_token',
      `The pairing code is not one that we know, or has been withdrawn. Check that all of it was copied. Customers get a new one on the site’s page in their account; otherwise, ${startOver}`,
    )
  }
  const issuedAt = token.createdAt
  if ('siteId' in holder) {
    if (!token.isExpired) return { ...holder, issuedAt }
    throw new ScanError('unknown_token', `The pairing code has expired. ${getNewCode()}`)
  }
  const lead = await db().lead.findUniqueOrThrow({ where: { id: holder.leadId } })
  if (!token.isExpired) return { lead, issuedAt }

  await mailRenewal(lead, ip)
  throw new ScanError(
    'unknown_token',
    `The pairing code has expired. We have emailed a link to a new one to the person who gets this site’s reports. Enter that code and send the scan again, and the site keeps its history. If no email comes, ${startOver}`,
  )
}
