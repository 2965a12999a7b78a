import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Client } from '@libsql/client'
import { OperatorError } from '../logging/operator-error'
import { packagePath } from '../storage/package-path.server'

export type Migration = { name: string; sql: string }

function shippedMigrations(): Migration[] {
  const folder = packagePath('prisma/migrations')
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }))
    .sort((a, b) => a.name.localeCompare(b.name))
}

async function appliedNames(client: Client) {
  const ledger = await client.execute(
    "SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'",
  )
  if (ledger.rows.length === 0) return []
  const { rows } = await client.execute(
    'SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  )
  return rows.map((row) => String(row.migration_name))
}

/** What a database still needs. It writes nothing, and refuses one that is ahead of this release. */
export async function migrationState(client: Client, subject = 'The database') {
  const shipped = shippedMigrations()
  const applied = await appliedNames(client)
  const unknown = applied.find((name) => !shipped.some((migration) => migration.name === name))
  if (unknown) {
    throw new OperatorError(
      `${subject} is from a newer release: this one does not know its migration ${unknown}. ` +
        'Run the newer release, or restore a backup from before the upgrade.',
    )
  }
  return {
    isEmpty: applied.length === 0,
    pending: shipped.filter(({ name }) => !applied.includes(name)),
  }
}
