import { steadyNow } from '../scheduling/clock.server'

const lane = (priority: number) => ({
  /** Of the mail that it sends. */
  priority,
  /** When its worker next reads the outbox. New mail brings that forward. */
  lookAt: 0,
  /** From Retry-After. New mail does not bring this forward. */
  askedToWaitUntil: 0,
  /** It ignores backoff for now. So it starts, since a restart may have fixed the settings. */
  isRecovering: true,
})

export type Lane = ReturnType<typeof lane>

/** Each has a worker of its own, so none waits for another's batch, even a stalled one. */
export const lanes = { account: lane(0), other: lane(1), webhook: lane(2) }

export const isPaused = (lane: Lane) => steadyNow() < Math.max(lane.lookAt, lane.askedToWaitUntil)

/** Has the worker go through all that waits in the lane, whatever its backoff. */
export function resume(lane: Lane) {
  Object.assign(lane, { isRecovering: true, lookAt: 0, askedToWaitUntil: 0 })
}
