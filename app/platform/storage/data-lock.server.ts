import { existsSync } from 'node:fs'
import type { Client } from '@libsql/client'
import { openDatabase } from '../db/connection.server'
import { asOperatorError, OperatorError } from '../logging/operator-error'
import { dataPath, ensureDataDir } from './data-dir.server'

/** Present while a restore swaps files, when the keys and the database may not belong together. */
export const restoreMarker = () => dataPath('restore-unfinished')

// Referenced until the process ends: a garbage-collected connection would release its lock.
const lockConnections: Client[] = []

/**
 * Locks an empty SQLite file. Unlike a process id in a file, the lock reaches other containers on
 * the same volume, and the OS releases it when its holder is killed.
 */
async function lock(statements: string[], busyMessage: string) {
  ensureDataDir()
  try {
    const client = openDatabase(dataPath('in-use.lock'), 200)
    lockConnections.push(client)
    for (const statement of statements) await client.execute(statement)
  } catch (error) {
    if (String(error).includes('SQLITE_BUSY')) throw new OperatorError(busyMessage)
    throw asOperatorError(error, 'Bad setting: DATA_DIR must be writable')
  }
}

/** Blocks a restore for as long as this process runs. */
export async function lockDataDirShared() {
  await lock(
    ['BEGIN', 'SELECT count(*) FROM sqlite_master'],
    'A restore is running in DATA_DIR. Try again when it has finished.',
  )
  if (existsSync(restoreMarker())) {
    throw new OperatorError('A restore was interrupted. Run rampart restore again.')
  }
}

/** Blocks the server and other commands for as long as this process runs. */
export const lockDataDirExclusive = () =>
  lock(
    ['PRAGMA journal_mode = MEMORY', 'BEGIN EXCLUSIVE'],
    'The site or another command is running on this DATA_DIR. Stop it first; nothing was changed.',
  )
