// The server's one connection. See "Workarounds" in docs/architecture.md.
import type { Client } from '@libsql/client'
import { PrismaLibSql } from '@prisma/adapter-libsql'
import Database from 'libsql'
import { LRUCache } from 'lru-cache'
import { databaseFile } from './open-database.server'
import { BUSY_TIMEOUT_MS, isBusy, takeWriteLock } from './write-lock.server'

type Prepared = { statement: Database.Statement; columns: string[]; columnTypes: string[] }

// Preparing a statement costs more than running most of them.
const statements = new LRUCache<string, Prepared>({ max: 100 })
let database: Database.Database | null = null
let releaseWriteLock: (() => void) | null = null

function open() {
  const opened = new Database(databaseFile(), { timeout: BUSY_TIMEOUT_MS })
  // libSQL's build has both by default, which another build need not.
  opened.exec('PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON')
  // Erased rows are overwritten rather than left in free pages.
  opened.exec('PRAGMA secure_delete = ON')
  // A savepoint's journal would otherwise spill into a temporary file.
  opened.exec('PRAGMA temp_store = MEMORY')
  // ANALYZE reads only a sample of each index, so that its time does not grow with the data.
  opened.exec('PRAGMA analysis_limit = 400')
  return opened
}

function close() {
  statements.clear()
  database?.close()
  database = null
}

function prepare(sql: string): Prepared {
  const statement = (database ??= open()).prepare(sql).safeIntegers()
  const described = statement.columns()
  if (described.length > 0) statement.raw()
  const columns = described.map(({ name }) => name)
  return { statement, columns, columnTypes: described.map(({ type }) => type ?? '') }
}

const toSql = (value: unknown) => (typeof value === 'boolean' ? Number(value) : value)

const fromSql = (value: unknown) =>
  typeof value === 'bigint' && Number.isSafeInteger(Number(value)) ? Number(value) : value

function run(sql: string, args: unknown[]) {
  const prepared = statements.get(sql) ?? prepare(sql)
  // It goes back only after a clean run: libSQL does not reset a statement that has failed.
  statements.delete(sql)
  const { statement, columns, columnTypes } = prepared
  const values = args.map(toSql)
  const rows = columns.length > 0 ? (statement.all(values) as unknown[][]) : []
  const rowsAffected = columns.length > 0 ? 0 : statement.run(values).changes
  statements.set(sql, prepared)
  return { columns, columnTypes, rowsAffected, rows: rows.map((row) => row.map(fromSql)) }
}

/** Outside a transaction, these only read. */
const QUERY = /^\s*(SELECT|WITH)\b/i

/** The write lock is held from BEGIN until COMMIT has returned, and so through its checkpoint. */
export function execute(sql: string, args: unknown[] = []) {
  if (!QUERY.test(sql)) releaseWriteLock ??= takeWriteLock()
  try {
    return run(sql, args)
  } catch (error) {
    // A statement that met a lock is left half-run, and it would block every later commit.
    if (isBusy(error)) close()
    throw error
  } finally {
    if (releaseWriteLock && !isInTransaction()) {
      releaseWriteLock()
      releaseWriteLock = null
    }
  }
}

export const isInTransaction = () => Boolean(database?.inTransaction)

function rollback() {
  // SQLite has already rolled back after some failures.
  if (isInTransaction()) execute('ROLLBACK')
}

function commit() {
  try {
    execute('COMMIT')
  } finally {
    rollback()
  }
}

const client = {
  execute: ({ sql, args }: { sql: string; args: unknown[] }) => execute(sql, args),
  transaction() {
    execute('BEGIN IMMEDIATE')
    return { execute: client.execute, commit, rollback }
  },
  close,
}

export class ServerAdapter extends PrismaLibSql {
  constructor() {
    super({ url: '' })
  }

  override createClient() {
    // The adapter calls no more of a client than this.
    return client as unknown as Client
  }
}
