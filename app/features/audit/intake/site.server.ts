import { ensureOrganization, payerOf } from '~/features/ownership/organization.server'
import type { Transaction } from '~/platform/db/client.server'

/**
 * Among one lead's sites only: anyone can scan a site with the same URL, and must learn nothing.
 * The scheme is ignored, since moving to HTTPS is one of the fixes.
 */
export function findSite(tx: Transaction, lead: { id: string }, url: string) {
  const urls = ['http:', 'https:'].map((scheme) => url.replace(/^https?:/, scheme))
  return tx.site.findFirst({ where: { leadId: lead.id, url: { in: urls } } })
}

/** A new site is the organization's that paid for the lead, else its owner's, else the lead's. */
export async function saveSite(tx: Transaction, leadId: string, url: string, scannedAt: Date) {
  const lead = await tx.lead.findUniqueOrThrow({ where: { id: leadId } })
  const site = await findSite(tx, lead, url)
  if (site) {
    const newer = await tx.report.count({
      where: { siteId: site.id, scannedAt: { gt: scannedAt } },
    })
    return newer > 0 ? site : tx.site.update({ where: { id: site.id }, data: { url } })
  }
  const organizationId =
    (await payerOf(tx, leadId)) ?? (lead.userId && (await ensureOrganization(tx, lead.userId)))
  return tx.site.create({ data: { organizationId, leadId, url } })
}
