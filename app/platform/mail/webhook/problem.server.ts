import { db } from '../../db/client.server'
import { countWaitingEvents } from '../backlog.server'
import { lanes } from '../lanes.server'
import { missingSetting } from '../missing-setting.server'

async function lastFailure() {
  const [last] = await db().$queryRaw<{ reason: string }[]>`
    SELECT last_error AS reason FROM outbox
    WHERE status = 'waiting' AND priority = ${lanes.webhook.priority} AND last_error IS NOT NULL
    ORDER BY next_attempt_at DESC LIMIT 1`
  return last?.reason
}

/** Why events are waiting, or null if none is or the next has yet to be tried. */
export async function webhookProblem() {
  const waiting = await countWaitingEvents()
  if (waiting === 0) return null
  const reason = missingSetting({ channel: 'webhook', recipient: null }) ?? (await lastFailure())
  return reason ? { waiting, reason: `${reason}.` } : null
}
