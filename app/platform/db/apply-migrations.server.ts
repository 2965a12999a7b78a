import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import type { Client } from '@libsql/client'
import { createBackup } from '../backup/create.server'
import { errorMessage, log } from '../logging/log.server'
import { asOperatorError, OperatorError } from '../logging/operator-error'
import { sha256 } from '../security/crypto.server'
import { isAnotherServerRunning } from '../storage/data-lock.server'
import { migrationState, type Migration } from './migration-state.server'
import { databaseFile, withDatabase } from './open-database.server'
import { withWriteLock } from './write-lock.server'

// Prisma's own ledger, so `prisma migrate status` and `prisma migrate dev` read the same history.
const LEDGER = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL,
  "checksum" TEXT NOT NULL,
  "finished_at" DATETIME,
  "migration_name" TEXT NOT NULL,
  "logs" TEXT,
  "rolled_back_at" DATETIME,
  "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0
)`

async function applyAll(client: Client, migrations: Migration[]) {
  // Prisma rebuilds a table to alter it; with foreign keys on, that would delete its children.
  await client.execute('PRAGMA foreign_keys = OFF')
  const tx = await client.transaction('write')
  try {
    await tx.execute(LEDGER)
    for (const { name, sql } of migrations) {
      try {
        await tx.executeMultiple(sql)
        const [orphan] = (await tx.execute('PRAGMA foreign_key_check')).rows
        if (orphan) throw new Error(`rows of ${orphan.table} point at missing ${orphan.parent}`)
      } catch (error) {
        const reason = errorMessage(error)
        throw new OperatorError(`Migration ${name} failed, and the data is unchanged: ${reason}`)
      }
      await tx.execute({
        sql: `INSERT INTO _prisma_migrations
              (id, checksum, migration_name, started_at, finished_at, applied_steps_count)
              VALUES (?1, ?2, ?3, ?4, ?4, 1)`,
        args: [randomUUID(), sha256(sql), name, Date.now()],
      })
    }
    await tx.commit()
  } finally {
    tx.close()
  }
}

const backUpFirst = () =>
  createBackup('before-migration').catch((error: OperatorError) => {
    throw new OperatorError(`No migration was applied. ${error.message}`)
  })

async function applyPending(client: Client) {
  const { isEmpty, pending } = await migrationState(client)
  await client.execute('PRAGMA journal_mode = WAL')
  if (pending.length === 0) return []
  // A running server needs the tables as they are.
  if (await isAnotherServerRunning()) {
    throw new OperatorError(
      'The database needs a migration, and a server is running on it. ' +
        'Restart the server on this release, then try again; nothing was changed.',
    )
  }
  const backup = isEmpty ? null : await backUpFirst()
  await applyAll(client, pending).catch(async (error: unknown) => {
    // The data is as it was, and a container that restarts in a loop would fill the disk.
    if (backup) await rm(backup)
    throw error
  })
  if (backup) log().info({ file: backup }, 'Backed up before migrating')
  return pending.map(({ name }) => name)
}

/**
 * Applies Prisma's migrations in one transaction, which `prisma migrate deploy` does not do on
 * SQLite. It also keeps Prisma's command line and engine out of the image.
 */
export async function migrate() {
  try {
    return await withWriteLock(() => withDatabase(databaseFile(), applyPending))
  } catch (error) {
    throw asOperatorError(error, `The database ${databaseFile()} cannot be used`)
  }
}

/** Brings a file that nothing else uses up to date, with no backup. Returns its migrations. */
export const migrateCopy = (file: string) =>
  withDatabase(file, async (client) => {
    const { pending } = await migrationState(client)
    if (pending.length > 0) await applyAll(client, pending)
    return pending.map(({ name }) => name)
  })
