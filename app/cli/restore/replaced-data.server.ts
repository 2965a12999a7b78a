// The data that a restore replaces. It may be damaged, of another release, or another site's.
import { createReadStream } from 'node:fs'
import { readFile, stat, truncate } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { PrismaLibSql } from '@prisma/adapter-libsql'
import { migrateCopy } from '~/platform/db/apply-migrations.server'
import { db, type Transaction } from '~/platform/db/client.server'
import { PrismaClient } from '~/platform/db/generated/client'
import { checkIntegrity, withDatabase } from '~/platform/db/open-database.server'
import { fitsDatabase } from '~/platform/security/data-key.server'
import { dataKey } from '~/platform/storage/data-dir.server'

/** The first migration's random id is in every backup, and outlasts a change of key. */
async function siteIdOf(database: Transaction) {
  const [first] = await database.$queryRaw<{ id: string }[]>`
    SELECT id FROM _prisma_migrations ORDER BY migration_name LIMIT 1`
  return first?.id
}

/** Its data key if that is not the backup's, or `lost` if the file does not have it either. */
async function otherKeyOf(folder: string, file: string): Promise<Buffer | 'lost' | null> {
  const fits = (secret: string) => fitsDatabase(secret, file).catch(() => false)
  if (await fits(dataKey().toString('hex'))) return null
  const secret = (await readFile(join(folder, 'data-key'), 'utf8').catch(() => '')).trim()
  return (await fits(secret)) ? Buffer.from(secret, 'hex') : 'lost'
}

/** SQLite reads nothing of a file that is shorter than its header says: page size times count. */
async function padIfCutShort(file: string) {
  const header = await buffer(createReadStream(file, { end: 31 }))
  const size = header.readUInt16BE(16) * header.readUInt32BE(28)
  if ((await stat(file)).size < size) await truncate(file, size)
}

/** `folder` holds a copy, which this may change. Null if not even its first table can be read. */
export async function openReplacedData(folder: string) {
  const file = join(folder, 'app.db')
  const client = new PrismaClient({ adapter: new PrismaLibSql({ url: pathToFileURL(file).href }) })
  const isSound = await withDatabase(file, checkIntegrity).then(
    () => true,
    () => false,
  )
  if (!isSound) await padIfCutShort(file).catch(() => null)
  // One that is damaged or from a newer release stays as it is, and most of it can still be read.
  await migrateCopy(file).catch(() => null)
  const siteId = await siteIdOf(client).catch(() => null)
  if (!siteId) return null

  const replaced = {
    file,
    isSameSite: siteId === (await siteIdOf(db())),
    otherKey: await otherKeyOf(folder, file),
    /** False once anything is known to be unreadable. From then on, a missing row proves nothing. */
    isWhole: isSound,
    /** A query that fails gives no rows, so that one damaged table does not stop the rest. */
    async read<Row>(query: (database: Transaction) => Promise<Row[]>) {
      try {
        return await query(client)
      } catch {
        replaced.isWhole = false
        return []
      }
    },
  }
  return replaced
}

export type ReplacedData = NonNullable<Awaited<ReturnType<typeof openReplacedData>>>

export const byId = <Row extends { id: string }>(rows: Row[]) =>
  new Map(rows.map((row) => [row.id, row]))

/** Those of `rows` whose id none of `others` has. */
export function missingFrom<Row extends { id: string }>(others: { id: string }[], rows: Row[]) {
  const known = byId(others)
  return rows.filter(({ id }) => !known.has(id))
}
