import { OperatorError } from '~/platform/logging/operator-error'
import { settings } from '~/platform/settings/settings.server'
import { MINUTE } from '~/platform/time'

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
