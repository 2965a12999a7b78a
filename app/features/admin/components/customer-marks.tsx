import { Check, Clock, Siren } from 'lucide-react'
import type { LeadRow } from '../lead-row.server'
import type { ReplyClock } from '../reply-clock'

export const MARK = 'inline-flex items-baseline gap-1.5 font-semibold *:self-center'

const colors = { running: 'text-ink', overdue: 'text-danger', stopped: 'text-muted' }

export function ClockMark({ state, text }: ReplyClock) {
  const Icon = state === 'stopped' ? Check : Clock
  return (
    <span className={`${MARK} tabular-nums ${colors[state]}`}>
      <Icon className="size-4" />
      {text}
    </span>
  )
}

/** What sets a customer's message apart: its urgency, their plan, and its clock. */
export function CustomerMarks({
  planTitle,
  isUrgent,
  clock,
}: NonNullable<LeadRow['fromCustomer']>) {
  return (
    <span className="flex flex-wrap items-baseline gap-x-4 gap-y-0.5 text-small">
      {isUrgent && (
        <span className={`${MARK} ${clock.state === 'stopped' ? 'text-muted' : 'text-danger'}`}>
          <Siren className="size-4" />
          Urgent
        </span>
      )}{' '}
      <span className="font-semibold text-accent">Customer: {planTitle}</span>{' '}
      <ClockMark {...clock} />
    </span>
  )
}
