import type { Transaction } from '~/platform/db/client.server'
import type { Connection, EndedBy } from '~/platform/db/generated/client'
import { randomToken, sha256 } from '~/platform/security/crypto.server'
import type { Coverage } from './coverage'
import { isSilent, nextScanAt } from './scan-schedule'

/** Tells a connection's secret from a pairing code, which is all hexadecimal. */
export const SECRET_PREFIX = 'c-'

/** Replaces any earlier one. Only the secret's hash is stored. */
export async function openConnection(tx: Transaction, siteId: string) {
  const [secret, now] = [SECRET_PREFIX + randomToken(), new Date()]
  await tx.connection.deleteMany({ where: { siteId } })
  const connection = await tx.connection.create({
    data: { siteId, secretHash: sha256(secret), createdAt: now, lastSeenAt: now, dueAt: now },
  })
  return { secret, connection }
}

export async function endConnection(tx: Transaction, siteId: string, endedBy: EndedBy) {
  await tx.softwareList.deleteMany({ where: { siteId } })
  await tx.site.updateMany({ where: { id: siteId }, data: { movingTo: null } })
  await tx.connection.updateMany({
    where: { siteId, endedAt: null },
    data: { endedAt: new Date(), endedBy },
  })
}

export async function suspendConnection(tx: Transaction, siteId: string) {
  await tx.softwareList.deleteMany({ where: { siteId } })
  await tx.connection.update({ where: { siteId }, data: { suspendedAt: new Date() } })
}

/** Its software list went when it was suspended, so a scan is due at once. */
export const resumed = () => ({ suspendedAt: null, lastScanAt: null, dueAt: new Date() })

/** Notes that the plugin was heard from, and when it is to scan next. */
export function recordContact(
  tx: Transaction,
  connection: Connection,
  coverage: Coverage,
  { hasScanned = false } = {},
) {
  const now = new Date()
  const next = { ...connection, lastSeenAt: now }
  if (coverage.isCovered) {
    if (next.suspendedAt) Object.assign(next, resumed())
    if (hasScanned) next.lastScanAt = now
    next.dueAt = nextScanAt(next, coverage.scans)
    if (!isSilent(next)) next.silentAt = null
  }
  const { siteId, ...data } = next
  return tx.connection.update({ where: { siteId }, data })
}
