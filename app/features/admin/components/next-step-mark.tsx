import { CalendarClock } from 'lucide-react'
import type { NextStep } from '~/features/leads/next-steps/due.server'
import { formatDate } from '~/platform/time'
import { MARK } from './customer-marks'

const colors = { planned: 'text-muted', today: 'text-ink', late: 'text-danger' }

export function NextStepMark({ day, state }: NextStep) {
  if (state === 'closed') return null
  const texts = {
    planned: `Next step on ${formatDate(day)}`,
    today: 'Next step due today',
    late: `Next step due since ${formatDate(day)}`,
  }
  return (
    <span className={`${MARK} text-small ${colors[state]}`}>
      <CalendarClock className="size-4" />
      {texts[state]}
    </span>
  )
}
