import { ScanError } from '~/features/audit/scan/scan-error'
import { db, type Transaction } from '~/platform/db/client.server'
import { clientIp } from '~/platform/http/request-context.server'
import { sha256 } from '~/platform/security/crypto.server'
import { SECRET_PREFIX } from '../connection.server'
import { withCare } from '../coverage'
import { readPairingCode, type PairingCode } from './pairing-code.server'
import { lostInRestore, unknownConnection } from './refusals.server'

export type Secret = { secretHash: string }

/** What the plugin proves itself with. */
export type Credential = PairingCode | Secret

export const isSecret = (credential: Credential) => 'secretHash' in credential

/** Every connection that is deleted leaves a record, so one with none was lost. */
async function whyUnknown(tx: Transaction, secretHash: string) {
  const changes = await tx.protectiveChange.findMany({
    where: { subjectId: { in: [secretHash, ''] } },
  })
  const restore = changes.find(({ kind }) => kind === 'restore')
  return restore && !changes.some(({ kind }) => kind === 'connectionDeleted')
    ? lostInRestore(new Date(Number(restore.changedAt)))
    : unknownConnection()
}

/** A secret's site, whether or not its connection has ended. */
export async function siteOfSecret(tx: Transaction, { secretHash }: Secret) {
  const select = { site: { include: withCare } }
  const { site } = (await tx.connection.findUnique({ where: { secretHash }, select })) ?? {}
  if (!site?.connection || !(site.organizationId ?? site.leadId))
    throw await whyUnknown(tx, secretHash)
  return { ...site, connection: site.connection }
}

export async function authenticate(request: Request): Promise<Credential> {
  const [, given = ''] = /^Bearer (.+)$/i.exec(request.headers.get('Authorization') ?? '') ?? []
  if (!given.startsWith(SECRET_PREFIX)) return readPairingCode(given, clientIp(request))
  const secret = { secretHash: sha256(given) }
  await siteOfSecret(db(), secret)
  return secret
}

export const wrongCredential = (needed: string) =>
  new ScanError('unknown_token', `This request needs ${needed}.`)
