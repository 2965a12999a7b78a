// What members and staff can do to a site. The caller decides who may.
import type { Transaction } from '~/platform/db/client.server'
import type { Site } from '~/platform/db/generated/client'
import { endConnection } from './connection.server'
import { carePlanOf, hasRoom, organizationWithPlan } from './coverage'
import { isSameSite } from './site-url'

export type Refusal = 'no_plan' | 'full'

async function refusalFor(tx: Transaction, id: string | null): Promise<Refusal | null> {
  const organization = await organizationWithPlan(tx, id)
  if (!carePlanOf(organization)) return 'no_plan'
  return hasRoom(organization) ? null : 'full'
}

/** Puts a site on its organization's plan, or says why not. */
export async function putOnPlan(tx: Transaction, site: Site) {
  if (site.careSince) return null
  const refusal = await refusalFor(tx, site.organizationId)
  if (!refusal) await tx.site.update({ where: { id: site.id }, data: { careSince: new Date() } })
  return refusal
}

/** A site that the organization already has is put on the plan, with its history. */
export async function addSite(
  tx: Transaction,
  organizationId: string | null,
  url: string,
): Promise<{ siteId: string } | { refusal: Refusal }> {
  const sites = await tx.site.findMany({
    where: { organizationId: organizationId ?? '' },
    orderBy: [{ careSince: { sort: 'asc', nulls: 'last' } }, { createdAt: 'desc' }],
  })
  const known = sites.find((site) => isSameSite(site.url, url))
  const refusal = known ? await putOnPlan(tx, known) : await refusalFor(tx, organizationId)
  if (refusal) return { refusal }
  const site =
    known ?? (await tx.site.create({ data: { organizationId, url, careSince: new Date() } }))
  return { siteId: site.id }
}

/** Also ends its connection. Its reports and history stay. */
export async function takeOffPlan(tx: Transaction, siteId: string, by: 'team' | 'staff') {
  await endConnection(tx, siteId, by)
  await tx.site.update({ where: { id: siteId }, data: { careSince: null } })
}

/** Leaves it to nobody. Follow the transaction with `purgeOwnerlessSites`, which takes the rest. */
export async function abandonSite(tx: Transaction, siteId: string) {
  await tx.softwareList.deleteMany({ where: { siteId } })
  await tx.connection.deleteMany({ where: { siteId } })
  await tx.token.deleteMany({ where: { siteId } })
  await tx.site.update({
    where: { id: siteId },
    data: { organizationId: null, leadId: null, careSince: null },
  })
}

/** The organization's other entries for this URL that are on the plan, the earliest first. */
export async function namesakesOnPlan(tx: Transaction, { id, organizationId }: Site, url: string) {
  const others = await tx.site.findMany({
    where: { organizationId: organizationId ?? '', id: { not: id }, careSince: { not: null } },
    orderBy: { careSince: 'asc' },
  })
  return others.filter((other) => isSameSite(other.url, url))
}

/** One that a member added, and that no plugin has reached yet. */
export const whereUnused = {
  leadId: null,
  hasOwnCode: false,
  connection: null,
  reports: { none: {} },
}

/** An unused entry for the new URL gives way to the site, which keeps the earlier `careSince`. */
export async function confirmMove(tx: Transaction, site: Site, url: string) {
  const namesakes = await namesakesOnPlan(tx, site, url)
  const id = { in: namesakes.map((one) => one.id) }
  if ((await tx.site.count({ where: { id, ...whereUnused } })) < namesakes.length) return 'taken'
  await tx.enquiry.updateMany({ where: { siteId: id }, data: { siteId: site.id } })
  await tx.site.deleteMany({ where: { id } })
  const [careSince] = [site, ...namesakes]
    .flatMap((one) => one.careSince ?? [])
    .sort((a, b) => a.getTime() - b.getTime())
  await tx.site.update({ where: { id: site.id }, data: { url, movingTo: null, careSince } })
  return namesakes.length > 0 ? 'absorbed' : 'moved'
}

export const refuseMove = (tx: Transaction, id: string) =>
  tx.site.update({ where: { id }, data: { movingTo: null } })
