import { writeFile } from 'node:fs/promises'
import { log } from '~/platform/logging/log.server'
import { OperatorError } from '~/platform/logging/operator-error'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { settings } from '~/platform/settings/settings.server'
import { DAY, fromNow, HOUR, MINUTE } from '~/platform/time'
import { FeedRefusal } from './check-loss.server'
import { feedSummary, refusalPath } from './feed-file.server'
import { loadFeed } from './load-feed.server'

const FEED_PATH = '/api/intelligence/v3/vulnerabilities/production'
const TIMEOUT_MS = 15 * MINUTE

const ERROR_MESSAGES: Record<number, string> = {
  401: 'Wordfence refused the key in WORDFENCE_API_KEY',
  403: 'Wordfence refused the key in WORDFENCE_API_KEY',
  429: 'Wordfence limits how often the feed is fetched; try again in 30 minutes',
}

/** The feed's bytes, as they arrive. */
export async function* downloadFeed(stopping?: AbortSignal): AsyncIterable<Uint8Array> {
  const { WORDFENCE_API_URL, WORDFENCE_API_KEY } = settings()
  const controller = new AbortController()
  const abort = () => controller.abort()
  const timeout = setTimeout(abort, TIMEOUT_MS).unref()
  stopping?.addEventListener('abort', abort)
  try {
    stopping?.throwIfAborted()
    const response = await fetch(WORDFENCE_API_URL + FEED_PATH, {
      headers: { Authorization: `Bearer ${WORDFENCE_API_KEY}`, Accept: 'application/json' },
      signal: controller.signal,
    })
    if (!response.ok || !response.body) {
      const reason = ERROR_MESSAGES[response.status] ?? 'Wordfence did not send the feed'
      throw new OperatorError(`${reason} (HTTP ${response.status}).`)
    }
    const reader = response.body.getReader()
    for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value
  } catch (cause) {
    if (cause instanceof OperatorError) throw cause
    const { message } = cause as Error
    throw new OperatorError(`The feed could not be downloaded: ${message}`, { cause })
  } finally {
    clearTimeout(timeout)
    stopping?.removeEventListener('abort', abort)
    abort()
  }
}

/** Checks hourly and fetches daily, so that a restart fetches nothing and a failure is retried. */
export const feedJob: Job = {
  name: 'vulnerability-feed',
  every: HOUR,
  async run(stopping) {
    const { DATA_DIR, WORDFENCE_API_KEY } = settings()
    if (!WORDFENCE_API_KEY) return
    const current = await feedSummary(DATA_DIR)
    if (current && new Date(current.loadedAt) > fromNow(-DAY)) return
    try {
      const { records, dataDate } = await loadFeed(DATA_DIR, downloadFeed(stopping))
      log().info({ records, dataDate }, 'Vulnerability feed loaded')
    } catch (error) {
      // For the back office and `doctor`, since this needs a person's decision.
      if (error instanceof FeedRefusal) await writeFile(refusalPath(DATA_DIR), error.message)
      throw error
    }
  },
}
