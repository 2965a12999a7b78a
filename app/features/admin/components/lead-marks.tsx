import { CalendarClock, Check, Clock, Siren } from 'lucide-react'
import type { NextStep } from '~/features/leads/next-steps/due.server'
import { formatDate } from '~/platform/time'
import { displayStatusLabels, type DisplayStatus } from '../labels'
import type { LeadRow } from '../lead-row.server'
import type { ReplyClock } from '../reply-clock'

const statusColors: Record<DisplayStatus, string> = {
  new: 'text-ink',
  overdue: 'text-danger',
  contacted: 'text-muted',
  won: 'bg-tint text-success',
  lost: 'border-dashed text-muted',
  spam: 'text-warning',
}

export function StatusBadge({ displayStatus }: { displayStatus: DisplayStatus }) {
  const needsAnswer = displayStatus === 'new' || displayStatus === 'overdue'
  return (
    <span className={`badge whitespace-nowrap ${statusColors[displayStatus]}`}>
      {needsAnswer && <span className="rounded-full border-3" />}
      {displayStatusLabels[displayStatus]}
    </span>
  )
}

const MARK = 'inline-flex items-baseline gap-1.5 font-semibold *:self-center'

const clockColors = { running: 'text-ink', overdue: 'text-danger', stopped: 'text-muted' }

export function ClockMark({ state, text }: ReplyClock) {
  const Icon = state === 'stopped' ? Check : Clock
  return (
    <span className={`${MARK} tabular-nums ${clockColors[state]}`}>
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

const stepColors = { planned: 'text-muted', today: 'text-ink', late: 'text-danger' }

export function NextStepMark({ day, state }: NextStep) {
  if (state === 'closed') return null
  const texts = {
    planned: `Next step on ${formatDate(day)}`,
    today: 'Next step due today',
    late: `Next step due since ${formatDate(day)}`,
  }
  return (
    <span className={`${MARK} text-small ${stepColors[state]}`}>
      <CalendarClock className="size-4" />
      {texts[state]}
    </span>
  )
}
