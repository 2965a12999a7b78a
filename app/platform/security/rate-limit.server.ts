import { LRUCache } from 'lru-cache'
import { steadyNow } from '../scheduling/clock.server'
import { settings } from '../settings/settings.server'

export class RateLimitError extends Error {
  constructor(
    message: string,
    readonly retryAfterSeconds: number,
  ) {
    super(message)
  }
}

type Rule = {
  limit: number
  window: number
  /** A sentence for the visitor; when to retry is added to it. */
  reason: string
}

export const scaled = (limit: number) => Math.ceil(limit * settings().RATE_LIMIT_SCALE)

/** Counts per key in fixed windows, in bounded memory. Setting the date changes no window. */
export function createRateLimit({ limit, window, reason }: Rule) {
  const counts = new LRUCache<string, { used: number; resetsAt: number }>({ max: 20_000 })

  /** Counts one request against the key, if it has room. */
  function tryTake(key: string) {
    const now = steadyNow()
    let count = counts.get(key)
    if (!count || count.resetsAt <= now) {
      count = { used: 0, resetsAt: now + window }
      counts.set(key, count)
    }
    if (count.used >= scaled(limit)) return false
    count.used += 1
    return true
  }

  return {
    tryTake,
    /** Counts one request against the key, or throws a RateLimitError. */
    take(key: string) {
      if (tryTake(key)) return
      const wait = (counts.get(key)?.resetsAt ?? 0) - steadyNow()
      throw new RateLimitError(reason, Math.max(Math.ceil(wait / 1000), 1))
    },
    /** Undoes a `take` that should not count after all. */
    refund(key: string) {
      const count = counts.get(key)
      if (count && count.used > 0) count.used -= 1
    },
  }
}
