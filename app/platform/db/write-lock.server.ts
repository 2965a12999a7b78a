// Before SQLite 3.51.3, a checkpoint that overlaps another process's commit can corrupt the
// database. So only the holder of this lock writes or checkpoints. SQLite's own write lock is not
// enough, since it is released before the checkpoint that follows a commit.
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'libsql'
import { asOperatorError, OperatorError } from '../logging/operator-error'
import { once } from '../once'
import { dataPath } from '../storage/data-dir.server'
import { MINUTE } from '../time'

/** libSQL waits for a lock on the main thread, so the wait is short and the caller retries. */
export const BUSY_TIMEOUT_MS = 20

/** Long enough for another process to back up and migrate a large database. */
const PATIENCE_MS = 2 * MINUTE

export const isBusy = (error: unknown) =>
  error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY')

// An empty database, like the locks in `data-lock.server.ts`.
const lockFile = once(() => {
  const file = new Database(dataPath('write.lock'), { timeout: BUSY_TIMEOUT_MS })
  file.exec('PRAGMA journal_mode = MEMORY')
  return file
})

let holders = 0

/** Returns how to release the lock. Throws SQLITE_BUSY while another process has it. */
export function takeWriteLock() {
  if (holders === 0) lockFile().exec('BEGIN IMMEDIATE')
  holders += 1
  return function release() {
    holders -= 1
    if (holders === 0) lockFile().exec('ROLLBACK')
  }
}

async function waitForWriteLock() {
  const until = performance.now() + PATIENCE_MS
  while (performance.now() < until) {
    try {
      return takeWriteLock()
    } catch (error) {
      const advice =
        "Bad setting: DATA_DIR must be writable, and write.lock in it must be this user's"
      if (!isBusy(error)) throw asOperatorError(error, advice)
      await sleep(BUSY_TIMEOUT_MS)
    }
  }
  throw new OperatorError(
    `Another process is still writing to ${dataPath('app.db')}. Try again when it has finished.`,
  )
}

/** For a write to app.db on a connection of its own. `transact` takes the lock by itself. */
export async function withWriteLock<Result>(work: () => Promise<Result>) {
  const release = await waitForWriteLock()
  try {
    return await work()
  } finally {
    release()
  }
}
