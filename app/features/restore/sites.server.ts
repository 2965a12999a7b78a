import { restoreAlert } from '~/features/care/alerts/alerts'
import { alertedMembers } from '~/features/care/alerts/recipients.server'
import { mailAlertTo } from '~/features/care/alerts/send-alert.server'
import { endConnection } from '~/features/care/connection.server'
import { withCare } from '~/features/care/coverage'
import { abandonSite } from '~/features/care/manage-sites.server'
import { nameOf } from '~/features/care/site-url'
import { db, type Transaction } from '~/platform/db/client.server'
import type { Connection, Site } from '~/platform/db/generated/client'
import { purgeOwnerlessSites } from '~/platform/retention/ownerless-sites.server'
import { recordChange, writeEach } from './changes.server'
import type { Restore } from './reapply.server'
import { byId } from './replaced-data.server'
import { counted } from './report'

type ConnectedSite = Site & { connection: Connection | null }

const include = { connection: true }

async function reapplyConnection(
  tx: Transaction,
  { hasChanged, report }: Restore,
  site: ConnectedSite,
  later: Connection | null,
) {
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
  }
}

export async function reapplySites(restore: Restore) {
  const { replaced, hasChanged, report } = restore
  const tokens = await db().token.findMany({ select: { hash: true } })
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

/** The team is taken from the replaced data, since the backup may not have it at all. */
export async function tellOfLostConnections({ replaced, report }: Restore) {
  const connected = await replaced.read((data) =>
    data.site.findMany({ where: { connection: { endedAt: null } }, include: withCare }),
  )
  await writeEach(connected, async (tx, site) => {
    const { id: siteId, connection, organizationId, lead } = site
    if (!connection) return
    const subjectId = connection.secretHash
    // Data that is older than the backup can hold a connection that has since been replaced.
    const isKnown =
      (await tx.connection.count({ where: { siteId, createdAt: { gte: connection.createdAt } } })) +
      (await tx.protectiveChange.count({ where: { subjectId, kind: 'connectionDeleted' } }))
    if (isKnown) return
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
