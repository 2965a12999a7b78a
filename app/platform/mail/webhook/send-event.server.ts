import {
  backoffMs,
  readBody,
  settle,
  UNREADABLE,
  unrecordedAttempt,
  type Attempt,
  type WaitingMail,
} from '../attempts.server'
import { lanes } from '../lanes.server'
import type { WebhookEvent } from './event.server'
import { postEvent } from './post.server'

const lane = lanes.webhook

let failuresInARow = 0

/** From Retry-After. Unlike the lane's own pause, a new event does not end it. */
let askedToWaitUntil = 0

export const isWebhookPaused = () => performance.now() < Math.max(lane.lookAt, askedToWaitUntil)

/** Has the worker go through every waiting event, whatever its backoff. */
export function resumeWebhook() {
  askedToWaitUntil = 0
  Object.assign(lane, { isRecovering: true, lookAt: 0 })
}

/** A failure pauses the whole lane, so a webhook that is down is not asked once for each event. */
function pace(attempt: Attempt) {
  if (attempt.outcome === 'sent') {
    if (failuresInARow > 0) resumeWebhook()
    failuresInARow = 0
  } else if (attempt.outcome === 'retry') {
    failuresInARow += 1
    askedToWaitUntil = performance.now() + (attempt.retryAfterMs ?? 0)
    Object.assign(lane, {
      isRecovering: false,
      lookAt: performance.now() + backoffMs(failuresInARow),
    })
  }
}

export async function sendEvent(row: WaitingMail) {
  const event = readBody<WebhookEvent>(row)
  const result = unrecordedAttempt(row.id) ?? (event ? await postEvent(row.id, event) : UNREADABLE)
  pace(result)
  return settle([{ mail: row, result }])
}
