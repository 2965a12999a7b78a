import { AsyncLocalStorage } from 'node:async_hooks'
import { once } from '../once'
import { SECOND } from '../time'
import { PrismaClient, type Prisma } from './generated/client'
import { createWriteQueue } from './group-commit.server'
import { ServerAdapter } from './server-connection.server'

export type Transaction = Prisma.TransactionClient

const client = once(
  () =>
    new PrismaClient({
      adapter: new ServerAdapter(),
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

const enqueue = createWriteQueue<Transaction>((work) => client().$transaction(work))

/**
 * Every write goes through here. Inside, use `tx` and make no network call. It resolves once the
 * write is on disk, and a throw undoes this write alone.
 */
export async function transact<Result>(work: (tx: Transaction) => Promise<Result>) {
  db()
  return enqueue((tx) => runInScope(() => work(tx)))
}

/** How many rows a query gives. Prisma's own count would sort them before it applied a limit. */
export async function countRows(query: Prisma.Sql) {
  const [row] = await db().$queryRaw<{ count: bigint }[]>`SELECT count(*) AS count FROM (${query})`
  return Number(row?.count)
}
