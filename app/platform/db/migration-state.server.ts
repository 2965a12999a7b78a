import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Client } from '@libsql/client'
import { OperatorError } from '../logging/operator-error'
import { sha256 } from '../security/crypto.server'
import { packagePath } from '../storage/package-path.server'

export type Migration = { name: string; sql: string }

function shippedMigrations(): Migration[] {
  const folder = packagePath('prisma/migrations')
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }))
    .sort((a, b) => a.name.localeCompare(b.name))
}

export async function hasLedger(client: Client) {
  const sql = "SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'"
  return (await client.execute(sql)).rows.length > 0
}

async function appliedMigrations(client: Client) {
  if (!(await hasLedger(client))) return []
  const { rows } = await client.execute(
    'SELECT migration_name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  )
  return rows.map((row) => ({ name: String(row.migration_name), checksum: String(row.checksum) }))
}

/** Git may check a file out with either line ending, so both match, as they do for Prisma. */
function matchesChecksum(sql: string, checksum: string) {
  const versions = [sql, sql.replace(/\r?\n/g, '\n'), sql.replace(/\r?\n/g, '\r\n')]
  return versions.some((version) => sha256(version) === checksum)
}

/**
 * What a database still needs. It writes nothing, and refuses a database with an applied migration
 * that this release does not have, or has with other SQL.
 */
export async function migrationState(client: Client, subject = 'The database') {
  const shipped = shippedMigrations()
  const applied = await appliedMigrations(client)
  for (const { name, checksum } of applied) {
    const migration = shipped.find((one) => one.name === name)
    if (!migration) {
      throw new OperatorError(
        `${subject} is from a newer release: this one does not know its migration ${name}. ` +
          'Run the newer release, or restore a backup from before the upgrade.',
      )
    }
    if (!matchesChecksum(migration.sql, checksum)) {
      throw new OperatorError(
        `${subject} cannot be used: migration ${name} has changed since it was applied. ` +
          'Put its migration.sql back as it was, and make the change in a new migration.',
      )
    }
  }
  return {
    isEmpty: applied.length === 0,
    pending: shipped.filter(({ name }) => !applied.some((one) => one.name === name)),
  }
}
