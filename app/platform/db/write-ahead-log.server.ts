// The write-ahead log still holds erased rows as they were. It cannot be emptied while another
// connection reads, as a backup does, so a job tries again until it is.
import { log } from '../logging/log.server'
import type { Job } from '../scheduling/scheduler.server'
import { SECOND } from '../time'
import { db } from './client.server'

/** True at the start, since the last process may have stopped before it succeeded. */
let isOwed = true

export async function emptyWriteAheadLog() {
  try {
    // SQLite reports a reader in the result, and does not throw.
    const [result] = await db().$queryRaw<{ busy: bigint }[]>`PRAGMA wal_checkpoint(TRUNCATE)`
    isOwed = Number(result?.busy) !== 0
  } catch (error) {
    isOwed = true
    log().warn({ error }, 'The write-ahead log could not be emptied')
  }
}

export const emptyLogJob: Job = {
  name: 'empty-write-ahead-log',
  every: 5 * SECOND,
  run: async () => isOwed && emptyWriteAheadLog(),
}
