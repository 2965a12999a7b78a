import { pathToFileURL } from 'node:url'
import { createClient, type Client, type InStatement } from '@libsql/client/sqlite3'
import { PrismaLibSql } from '@prisma/adapter-libsql'
import { dataPath } from '../storage/data-dir.server'

// libSQL waits for a lock on the main thread, so the wait is short and `transact` retries.
const BUSY_TIMEOUT_MS = 20

export const databaseFile = () => dataPath('app.db')

const configFor = (file: string, timeout: number) => ({ url: pathToFileURL(file).href, timeout })

/** A connection of its own, for work that runs outside the server's requests. Close it after. */
export const openDatabase = (file: string, busyTimeoutMs = 10_000): Client =>
  createClient(configFor(file, busyTimeoutMs))

export async function withDatabase<Result>(
  file: string,
  work: (client: Client) => Promise<Result>,
) {
  const client = openDatabase(file)
  try {
    return await work(client)
  } finally {
    client.close()
  }
}

/** Throws unless every page, index and constraint of the file is sound. */
export async function checkIntegrity(client: Client) {
  const verdict = (await client.execute('PRAGMA integrity_check(1)')).rows[0]?.[0]
  if (verdict !== 'ok') throw new Error(`integrity check: ${String(verdict).replace(/\n/g, ' ')}`)
}

/** Patches the client to use one connection. See "Workarounds" in docs/architecture.md. */
function reuseConnection(client: Client): Client {
  const run = client.execute.bind(client)
  let isPrepared = false

  async function execute(statement: InStatement) {
    try {
      // Erased rows are overwritten rather than left in free pages.
      if (!isPrepared) await run('PRAGMA secure_delete = ON')
      isPrepared = true
      return await run(statement)
    } catch (error) {
      // libSQL leaves a statement that met a lock half-run, and it would block every later commit.
      if (String(error).includes('SQLITE_BUSY')) {
        isPrepared = false
        await client.reconnect()
      }
      throw error
    }
  }

  // SQLite has already rolled back after some failures, and then refuses to do it again.
  const rollback = () => run('ROLLBACK').catch(() => undefined)

  async function commit() {
    try {
      await run('COMMIT')
    } catch (error) {
      await rollback()
      throw error
    }
  }

  async function transaction() {
    await execute('BEGIN IMMEDIATE')
    return { execute: run, commit, rollback }
  }

  return Object.assign(client, { execute, transaction })
}

export class SingleConnectionAdapter extends PrismaLibSql {
  constructor(file: string) {
    super(configFor(file, BUSY_TIMEOUT_MS))
  }

  override createClient(config: Parameters<typeof createClient>[0]) {
    return reuseConnection(createClient(config))
  }
}
