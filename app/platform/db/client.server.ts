import { AsyncLocalStorage } from 'node:async_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { once } from '../once'
import { SECOND } from '../time'
import { databaseFile, SingleConnectionAdapter } from './connection.server'
import { PrismaClient, type Prisma } from './generated/client'

export type Transaction = Prisma.TransactionClient

const LOCK_TIMEOUT_MS = 4 * SECOND
const LOCK_RETRY_MS = 200

const client = once(
  () =>
    new PrismaClient({
      adapter: new SingleConnectionAdapter(databaseFile()),
      errorFormat: 'minimal',
      transactionOptions: { maxWait: 20 * SECOND, timeout: 20 * SECOND },
    }),
)

const transactionScope = new AsyncLocalStorage<{ isOpen: boolean }>()

/** For reads. A transaction holds the only connection, so a query inside one would deadlock. */
export function db() {
  if (transactionScope.getStore()?.isOpen) {
    throw new Error('db() or transact() was called inside a transaction. Use its `tx` instead.')
  }
  return client()
}

async function runInScope<Result>(work: () => Promise<Result>) {
  const scope = { isOpen: true }
  try {
    return await transactionScope.run(scope, work)
  } finally {
    // A timer that the work started keeps this scope, and may use `db()` from now on.
    scope.isOpen = false
  }
}

const isLocked = (error: unknown) =>
  error instanceof Error &&
  /SQLITE_BUSY|database is locked|SocketTimeout|timed out/.test(error.message)

// Waiting on another process's lock blocks the event loop, so only one writer retries at a time.
let nextTryAt = 0

function mayTry() {
  if (nextTryAt === 0) return true
  if (Date.now() < nextTryAt) return false
  nextTryAt = Date.now() + LOCK_RETRY_MS
  return true
}

/** Every write goes through here. Inside, use `tx` and make no network call. */
export async function transact<Result>(work: (tx: Transaction) => Promise<Result>) {
  const prisma = db()
  const giveUpAt = Date.now() + LOCK_TIMEOUT_MS
  do {
    try {
      if (mayTry()) {
        return await prisma.$transaction((tx) => {
          nextTryAt = 0
          return runInScope(() => work(tx))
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
