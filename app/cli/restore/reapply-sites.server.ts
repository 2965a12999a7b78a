import { isDeepStrictEqual } from 'node:util'
import { restoreAlert } from '~/features/care/alerts/alerts'
import { alertedMembers, mailAlertTo } from '~/features/care/alerts/send-alert.server'
import { endConnection } from '~/features/care/connection.server'
import { withCare } from '~/features/care/coverage'
import { abandonSite } from '~/features/care/manage-sites.server'
import { nameOf } from '~/features/care/site-url'
import { db, type Transaction } from '~/platform/db/client.server'
import type { Connection, Site, User } from '~/platform/db/generated/client'
import { purgeOwnerlessSites } from '~/platform/retention/ownerless-sites.server'
import { recordChange, writeEach } from './protective-changes.server'
import type { Restore } from './reapply.server'
import { byId } from './replaced-data.server'
import { counted } from './restore-outcome'

type ConnectedSite = Site & { connection: Connection | null }

const include = { connection: true }

/** So that the next scan or feed does not announce again what has opened, or was fixed, since. */
async function carryFindingsOver(tx: Transaction, { replaced }: Restore, siteId: string) {
  const open = byId(await tx.findingRecord.findMany({ where: { siteId, closedAt: null } }))
  const keys = new Set([...open.values()].map(({ key }) => key))
  const since = { OR: [{ closedAt: null }, { isFixed: true, id: { in: [...open.keys()] } }] }
  const rows = await replaced.read((data) =>
    data.findingRecord.findMany({ where: { siteId, ...since }, orderBy: { closedAt: 'desc' } }),
  )
  for (const row of rows) {
    if (row.closedAt) keys.delete(row.key)
    if (open.has(row.id) ? isDeepStrictEqual(row, open.get(row.id)) : keys.has(row.key)) continue
    const marker = await tx.user.findUnique({ where: { id: row.expectedById ?? '' } })
    const data = { ...row, expectedById: marker?.id ?? null }
    await tx.findingRecord.upsert({ where: { id: row.id }, create: data, update: data })
  }
  const where = { siteId }
  for (const list of await replaced.read((data) => data.softwareList.findMany({ where }))) {
    await tx.softwareList.upsert({ where, create: list, update: list })
  }
}

async function reapplyConnection(
  tx: Transaction,
  restore: Restore,
  site: ConnectedSite,
  later: Connection | null,
) {
  const { hasChanged, report } = restore
  const { id: siteId, connection: own } = site
  const isDeleted = own && hasChanged('connectionDeleted', own.secretHash)
  const isEnded = later?.endedAt && (!own || own.createdAt <= later.createdAt)
  if (isDeleted || isEnded) {
    await endConnection(tx, siteId, 'site')
    await tx.connection.deleteMany({ where: { siteId } })
    if (isEnded) await tx.connection.create({ data: later })
    if (own && !own.endedAt) report.applied.push(`The connection of ${nameOf(site)} has ended`)
  } else if (own && later?.secretHash === own.secretHash && later.lastSeenAt >= own.lastSeenAt) {
    // Or its team would be told that it has gone silent, or told of a suspension twice.
    const { lastSeenAt, dueAt, silentAt, suspendedAt } = later
    const data = { lastSeenAt, dueAt, silentAt, suspendedAt }
    await tx.connection.update({ where: { siteId }, data })
    if (suspendedAt) await tx.softwareList.deleteMany({ where: { siteId } })
    else if (!own.endedAt) await carryFindingsOver(tx, restore, siteId)
  }
}

export async function reapplySites(restore: Restore) {
  const { replaced, hasChanged, report } = restore
  // An account's links all end anyway, and are not counted.
  const ofLeadOrSite = { NOT: { leadId: null, siteId: null } }
  const tokens = await db().token.findMany({ where: ofLeadOrSite, select: { hash: true } })
  const revoked = await writeEach(
    tokens.filter(({ hash }) => hasChanged('tokenRevoked', hash)),
    (tx, where) => tx.token.delete({ where }),
  )
  report.applied.push(...counted(revoked, 'link or code revoked', 'links and codes revoked'))

  const laterSites = byId(await replaced.read((data) => data.site.findMany({ include })))
  await writeEach(await db().site.findMany({ include }), async (tx, site) => {
    const { id } = site
    const later = laterSites.get(id)
    if (hasChanged('siteDeleted', id) && !later?.organizationId && !later?.leadId) {
      await abandonSite(tx, id)
      return report.applied.push(`${nameOf(site)} was deleted`)
    }
    // This is what ends its lead's codes for the site.
    if (later?.hasOwnCode) await tx.site.update({ where: { id }, data: { hasOwnCode: true } })
    await reapplyConnection(tx, restore, site, later?.connection ?? null)
  })
  await purgeOwnerlessSites()
}

/**
 * A site goes along when its holder joins another team. While they are in that team it may as well
 * stay with them, and joining again brings it over. Once they have gone, it is the team's.
 */
export async function reapplyMoves({ replaced, hasChanged, laterUsers, report }: Restore) {
  const laterSites = byId(await replaced.read((data) => data.site.findMany()))
  const moved = (await db().site.findMany()).filter(({ id }) => hasChanged('siteMoved', id))
  await writeEach(moved, async (tx, site) => {
    const { id } = site
    const { organizationId, leadId } = laterSites.get(id) ?? {}
    if (!organizationId || organizationId === site.organizationId) return
    const holders = await tx.user.findMany({ where: { organizationId: site.organizationId ?? '' } })
    const isInTeam = (user: User) => laterUsers.get(user.id)?.organizationId === organizationId
    if (holders.length > 0 && holders.every(isInTeam)) return
    if (await tx.organization.count({ where: { id: organizationId } })) {
      const data = { organizationId, leadId: leadId && site.leadId, careSince: null }
      await tx.site.update({ where: { id }, data })
      report.applied.push(`${nameOf(site)} went to the team that it was brought to`)
    } else {
      // That team is lost, and its scans must not go to whoever left it.
      if (!(await tx.connection.count({ where: { siteId: id, endedAt: null } }))) return
      await endConnection(tx, id, 'staff')
      report.lost.push(`The connection of ${nameOf(site)}, and the team that it was brought to`)
    }
  })
}

/** The team is taken from the replaced data, since the backup may not have it at all. */
export async function tellOfLostConnections({ replaced, report }: Restore) {
  const live = await replaced.read((data) => data.connection.findMany({ where: { endedAt: null } }))
  await writeEach(live, async (tx, { siteId, secretHash: subjectId, createdAt }) => {
    // Data that is older than the backup can hold a connection that has since been replaced.
    const isKnown =
      (await tx.connection.count({ where: { siteId, createdAt: { gte: createdAt } } })) +
      (await tx.protectiveChange.count({ where: { subjectId, kind: 'connectionDeleted' } }))
    if (isKnown) return
    const [site] = await replaced.read((data) =>
      data.site.findMany({ where: { id: siteId }, include: withCare }),
    )
    if (!site) return
    const { organizationId, lead } = site
    const people = organizationId
      ? await replaced.read((data) => alertedMembers(data, organizationId))
      : [lead].flatMap((one) => (one && !one.flagged ? one : []))
    for (const { email } of people) {
      const detail = await mailAlertTo(tx, restoreAlert(site), email)
      await recordChange(tx, { subjectId, kind: 'connectionLost', detail })
    }
    const told = people.map(({ email }) => email).join(', ') || 'nobody'
    report.lost.push(`The connection of ${nameOf(site)}. The next start mails ${told}`)
  })
}
