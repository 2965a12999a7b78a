// Each lock is SQLite's own, on an empty file. Unlike a process id in a file, it reaches other
// containers on the same volume, and the OS releases it when its holder is killed.
import { existsSync } from 'node:fs'
import type { Client } from '@libsql/client'
import { openDatabase } from '../db/open-database.server'
import { asOperatorError, OperatorError } from '../logging/operator-error'
import { dataPath } from './data-dir.server'

/** Present from before a restore swaps files until the restored data is fit to be served. */
export const restoreMarker = () => dataPath('restore-unfinished')

const STATEMENTS = {
  shared: ['BEGIN', 'SELECT count(*) FROM sqlite_master'],
  exclusive: ['PRAGMA journal_mode = MEMORY', 'BEGIN EXCLUSIVE'],
}

type Mode = keyof typeof STATEMENTS

// A garbage-collected connection would release its lock.
const held = new Set<Client>()

/** Returns how to release the lock, or null if another process is still in the way after `waitMs`. */
export async function tryLock(name: string, mode: Mode, waitMs: number) {
  let client: Client | undefined
  try {
    client = openDatabase(dataPath(name), waitMs)
    for (const statement of STATEMENTS[mode]) await client.execute(statement)
  } catch (error) {
    client?.close()
    if (String(error).includes('SQLITE_BUSY')) return null
    // A command that was run as root leaves a file that only root can open.
    const advice = existsSync(dataPath(name)) ? `, and ${name} in it must be this user's` : ''
    throw asOperatorError(error, `Bad setting: DATA_DIR must be writable${advice}`)
  }
  const holder = client
  held.add(holder)
  return async function release() {
    // Closing alone keeps the lock until the connection's statements are collected.
    await holder.execute('ROLLBACK')
    holder.close()
    held.delete(holder)
  }
}

async function lockUntilExit(name: string, mode: Mode, busyMessage: string) {
  if (!(await tryLock(name, mode, 200))) throw new OperatorError(busyMessage)
}

export function requireFinishedRestore() {
  if (existsSync(restoreMarker())) {
    throw new OperatorError('A restore was interrupted. Run rampart restore again.')
  }
}

/** Blocks a restore for as long as this process runs. */
export async function lockDataDirShared() {
  await lockUntilExit(
    'in-use.lock',
    'shared',
    'A restore is running in DATA_DIR. Try again when it has finished.',
  )
  requireFinishedRestore()
}

/** Blocks the server and other commands for as long as this process runs. */
export const lockDataDirExclusive = () =>
  lockUntilExit(
    'in-use.lock',
    'exclusive',
    'The site or another command is running on this DATA_DIR. Stop it first; nothing was changed.',
  )

let isServer = false

/** Two servers would each send the waiting mail. */
export async function lockAsOnlyServer() {
  await lockUntilExit(
    'server.lock',
    'exclusive',
    `Another server is running on ${dataPath()}. Stop it first, or give this one its own DATA_DIR.`,
  )
  isServer = true
}

export async function isAnotherServerRunning() {
  if (isServer) return false
  const release = await tryLock('server.lock', 'shared', 0)
  await release?.()
  return !release
}
