// What members and staff can do to a site. The caller decides who may.
import type { Transaction } from '~/platform/db/client.server'
import type { Site } from '~/platform/db/generated/client'
import { endConnection } from './connection.server'
import { carePlanOf, hasRoom, withPlan } from './coverage'
import { isSameSite } from './site-url'

export type Refusal = 'no_plan' | 'full'

async function refusalFor(tx: Transaction, id: string | null): Promise<Refusal | null> {
  const organization = id
    ? await tx.organization.findUnique({ where: { id }, select: withPlan })
    : null
  if (!carePlanOf(organization)) return 'no_plan'
  return hasRoom(organization) ? null : 'full'
}

/** Gives a site one of its plan's places, or says why not. */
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

/** Frees its place and ends its connection. Its reports and history stay. */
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

/** `url` is the one that the page showed. False if the site has since named another, or none. */
export async function settleMove(tx: Transaction, siteId: string, url: string, isMove: boolean) {
  const { count } = await tx.site.updateMany({
    where: { id: siteId, movingTo: url },
    data: { movingTo: null, ...(isMove && { url }) },
  })
  return count > 0
}
