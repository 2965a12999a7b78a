import { setTimeout as sleep } from 'node:timers/promises'
import type { Site } from './site'

const STANDSTILL_MS = 90_000

/** Waits for the outbox to empty, for as long as it keeps shrinking. It works outside Vitest too. */
export async function awaitOutbox(site: Pick<Site, 'sql'>) {
  let least = Infinity
  let giveUpAt = Infinity
  while (Date.now() < giveUpAt) {
    const [row] = await site.sql("SELECT count(*) AS count FROM outbox WHERE status = 'waiting'")
    const count = Number(row?.count)
    if (count === 0) return
    if (count < least) [least, giveUpAt] = [count, Date.now() + STANDSTILL_MS]
    await sleep(100)
  }
}
