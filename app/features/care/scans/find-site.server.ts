// Which site a call is about. A URL alone proves nothing: anyone can claim any.
import { ScanError } from '~/features/audit/scan/scan-error'
import { ensureOrganization, payerOf } from '~/features/organizations/organization.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import type { Lead } from '~/platform/db/generated/client'
import { lostConnectionAlert, moveAlert } from '../alerts/alerts'
import { sendAlert } from '../alerts/send-alert.server'
import { liveConnection } from '../connection-state'
import { coverageOf, withCare, type CareSite } from '../coverage'
import { whereUnused } from '../manage-sites.server'
import { isSameHost, isSameSite } from '../site-url'
import { isSecret, siteOfSecret, type Credential, type Secret } from './credential.server'
import type { PairingCode } from './pairing-code.server'
import {
  connectionEnded,
  getNewCode,
  movePending,
  notCovered,
  otherSite,
  otherSitesCode,
} from './refusals.server'

export const reloadSite = (tx: Transaction, id: string) =>
  tx.site.findUniqueOrThrow({ where: { id }, include: withCare })

/** A paid order also reaches its buyer's unused sites, and those of its contact's earlier requests. */
async function siteOfLead(tx: Transaction, lead: Lead, url: string) {
  const payer = await payerOf(tx, lead.id)
  const sites = await tx.site.findMany({
    where: {
      OR: [
        { leadId: lead.id, hasOwnCode: false },
        ...(payer
          ? [
              { organizationId: payer, ...whereUnused },
              { organizationId: payer, hasOwnCode: false, lead: { email: lead.email } },
            ]
          : []),
      ],
    },
    orderBy: [{ careSince: { sort: 'asc', nulls: 'last' } }, { createdAt: 'asc' }],
    select: { id: true, url: true, leadId: true },
  })
  const same = sites.filter((one) => isSameSite(one.url, url))
  const own = same.filter(({ leadId }) => leadId === lead.id)
  const site = own.find((one) => one.url === url) ?? own[0] ?? same[0]
  return site ? reloadSite(tx, site.id) : null
}

async function siteOfCode(tx: Transaction, id: string, url: string) {
  const site = await tx.site.findUnique({ where: { id }, include: withCare })
  if (!site) throw new ScanError('unknown_token', `This site was deleted. ${getNewCode()}`)
  if (isSameSite(site.url, url)) return site
  // Whoever added it may not have known the folder that WordPress is in.
  if (isSameHost(site.url, url) && (await tx.site.count({ where: { id, ...whereUnused } }))) {
    return site
  }
  throw otherSitesCode(site, url)
}

/** The secret's site, if the connection lasts and the call comes from the site's own URL. */
export async function connectedSite(tx: Transaction, secret: Secret, url: string) {
  const site = await siteOfSecret(tx, secret)
  if (site.connection.endedAt) throw connectionEnded(site.connection)
  if (isSameSite(site.url, url)) return site
  throw site.movingTo && isSameSite(site.movingTo, url) ? movePending(site) : otherSite(site, url)
}

export async function coveredSite(tx: Transaction, secret: Secret, url: string) {
  const site = await connectedSite(tx, secret, url)
  const coverage = coverageOf(site)
  if (!coverage.isCovered) throw notCovered(site, coverage.gap)
  return site
}

export async function askAboutMove(tx: Transaction, site: CareSite, url: string) {
  await tx.site.update({ where: { id: site.id }, data: { movingTo: url } })
  if (!site.movingTo || !isSameSite(site.movingTo, url)) await sendAlert(tx, moveAlert(site, url))
}

/** Before the transaction. Null for a URL that a lead has not scanned before. */
export async function lookUpSite(credential: Credential, url: string): Promise<CareSite | null> {
  if (isSecret(credential)) return coveredSite(db(), credential, url)
  if ('lead' in credential) return siteOfLead(db(), credential.lead, url)
  try {
    return await siteOfCode(db(), credential.siteId, url)
  } catch (error) {
    // The site may have moved. A move that is already waiting for its answer comes first.
    if (error instanceof ScanError && error.code === 'other_site') {
      await transact(async (tx) => {
        const site = await reloadSite(tx, credential.siteId)
        if (!site.movingTo) await askAboutMove(tx, site, url)
      })
    }
    throw error
  }
}

/** A new site is the organization's that paid for the lead, else its owner's, else the lead's. */
async function createSite(tx: Transaction, leadId: string, url: string) {
  const { userId } = await tx.lead.findUniqueOrThrow({ where: { id: leadId } })
  const organizationId =
    (await payerOf(tx, leadId)) ?? (userId && (await ensureOrganization(tx, userId)))
  return tx.site.create({ data: { organizationId, leadId, url }, include: withCare })
}

/**
 * A stranger can request an audit in a member's name, and so put a site of any URL in their account.
 * Once a customer's code is used on it, whoever holds that request's codes or secret is shut out.
 */
async function shutOutLead(tx: Transaction, site: CareSite, isConnecting: boolean) {
  const siteId = site.id
  const isEndedHere = { endedBy: { in: ['team' as const, 'staff' as const] } }
  await tx.connection.deleteMany({
    where: { siteId, OR: [{ endedBy: null }, { NOT: isEndedHere }] },
  })
  await tx.softwareList.deleteMany({ where: { siteId } })
  if (liveConnection(site) && !isConnecting) await sendAlert(tx, lostConnectionAlert(site))
}

/** Finds or makes the site that a pairing code is used on, and ties the two together. */
export async function pairSite(
  tx: Transaction,
  code: PairingCode,
  url: string,
  { isConnecting = false } = {},
): Promise<CareSite> {
  async function claim(site: CareSite, data: { leadId: string } | { hasOwnCode: true }) {
    await shutOutLead(tx, site, isConnecting)
    return tx.site.update({ where: { id: site.id }, data, include: withCare })
  }
  if ('lead' in code) {
    const leadId = code.lead.id
    const site = await siteOfLead(tx, code.lead, url)
    if (!site) return createSite(tx, leadId, url)
    return site.leadId === leadId ? site : claim(site, { leadId })
  }
  const site = await siteOfCode(tx, code.siteId, url)
  return site.hasOwnCode ? site : claim(site, { hasOwnCode: true })
}
