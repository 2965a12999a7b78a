// SQLite chooses indexes by its statistics, so they must follow the data as it grows. In 3.45.1,
// `PRAGMA optimize` would wait until a table is 25 times as large.
import type { Job } from '../scheduling/scheduler.server'
import { SECOND } from '../time'
import { transact } from './client.server'
import { execute } from './server-connection.server'

const STALE_AFTER_CHANGES = 1000

/** The rows that the server's connection has inserted, updated or deleted since it opened. */
const countChanges = () => Number(execute('SELECT total_changes()').rows[0]?.[0])

/** Its first run always analyzes, since a migration or a restore may have come before the start. */
let analyzedAt = -Infinity

export const statisticsJob: Job = {
  name: 'statistics',
  every: 5 * SECOND,
  async run() {
    if (Math.abs(countChanges() - analyzedAt) < STALE_AFTER_CHANGES) return
    await transact((tx) => tx.$executeRaw`ANALYZE`)
    analyzedAt = countChanges()
  },
}
