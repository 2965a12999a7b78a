import type { Enquiry } from '~/platform/db/generated/client'
import { DAY, formatDateTime, HOUR, MINUTE } from '~/platform/time'

/** Rounded down, so that staff never think that they have longer than they do. */
function spanOf(milliseconds: number) {
  if (milliseconds < MINUTE) return 'under 1 min'
  if (milliseconds >= 3 * DAY) return `${Math.floor(milliseconds / DAY)} days`
  const hours = Math.floor(milliseconds / HOUR)
  const minutes = Math.floor((milliseconds % HOUR) / MINUTE)
  return [hours > 0 && `${hours} h`, minutes > 0 && `${minutes} min`].filter(Boolean).join(' ')
}

/** Where a customer's message stands against its due time. Null for anyone else's. */
export function replyClock({ replyDueAt, answeredAt }: Pick<Enquiry, 'replyDueAt' | 'answeredAt'>) {
  if (!replyDueAt) return null
  const left = replyDueAt.getTime() - (answeredAt?.getTime() ?? Date.now())
  if (answeredAt) {
    const text = left >= 0 ? 'Answered in time' : `Answered ${spanOf(-left)} late`
    return { state: 'stopped', text } as const
  }
  if (left <= 0) return { state: 'overdue', text: `Overdue by ${spanOf(-left)}` } as const
  const text = `Due in ${spanOf(left)}, by ${formatDateTime(replyDueAt)}`
  return { state: 'running', text } as const
}

export type ReplyClock = NonNullable<ReturnType<typeof replyClock>>
