import { setTimeout as sleep } from 'node:timers/promises'
import { once } from '../once'
import { SECOND } from '../time'
import { databaseFile, SingleConnectionAdapter } from './connection.server'
import { PrismaClient, type Prisma } from './generated/client'

export type Transaction = Prisma.TransactionClient

const LOCK_TIMEOUT_MS = 4 * SECOND
const LOCK_RETRY_MS = 200

export const db = once(
  () =>
    new PrismaClient({
      adapter: new SingleConnectionAdapter(databaseFile()),
      errorFormat: 'minimal',
      transactionOptions: { maxWait: 20 * SECOND, timeout: 20 * SECOND },
    }),
)

const isLocked = (error: unknown) =>
  error instanceof Error &&
  /SQLITE_BUSY|database is locked|SocketTimeout|timed out/.test(error.message)

// Meeting a lock stalls the whole process for a moment, so writers take turns to try it again.
let nextTryAt = 0

function mayTry() {
  if (nextTryAt === 0) return true
  if (Date.now() < nextTryAt) return false
  nextTryAt = Date.now() + LOCK_RETRY_MS
  return true
}

/**
 * Every write goes through here. The work holds the only connection: inside it, use `tx` (a call
 * to `db()` would wait for itself) and call nothing over the network.
 */
export async function transact<Result>(work: (tx: Transaction) => Promise<Result>) {
  const giveUpAt = Date.now() + LOCK_TIMEOUT_MS
  do {
    try {
      if (mayTry()) {
        return await db().$transaction((tx) => {
          nextTryAt = 0
          return work(tx)
        })
      }
    } catch (error) {
      if (!isLocked(error)) throw error
      nextTryAt = Date.now() + LOCK_RETRY_MS
    }
    await sleep(LOCK_RETRY_MS / 2)
  } while (Date.now() < giveUpAt)
  throw new Error('The database is locked by another process')
}
