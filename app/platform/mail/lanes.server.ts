import { Prisma } from '../db/generated/client'
import { SECOND } from '../time'

/** For retries, and for mail that staff or another process set waiting. */
export const IDLE_LOOK_MS = SECOND

export type Lane = {
  /** Of the mail that it sends. */
  priority: number
  /** When its worker next reads the outbox. New mail brings that forward. */
  lookAt: number
  /** It ignores backoff for now. So it starts, since a restart may have fixed the settings. */
  isRecovering: boolean
}

/** Each has a worker of its own, so none waits for another's batch, even a stalled one. */
export const lanes: Record<'account' | 'other' | 'webhook', Lane> = {
  account: { priority: 0, lookAt: 0, isRecovering: true },
  other: { priority: 1, lookAt: 0, isRecovering: true },
  webhook: { priority: 2, lookAt: 0, isRecovering: true },
}

/** The condition for what a lane may send now. */
export const dueIn = ({ priority, isRecovering }: Lane) => Prisma.sql`
  AND priority = ${priority}
  ${isRecovering ? Prisma.empty : Prisma.sql`AND next_attempt_at <= ${new Date()}`}`
