import { Prisma, type Lead, type StaffStatus } from '~/platform/db/generated/client'
import { once } from '~/platform/once'
import { settings } from '~/platform/settings/settings.server'
import { hasStatus, statusOf } from '../lead-status.server'

const clock = once(
  () =>
    new Intl.DateTimeFormat('en-US', {
      timeZone: settings().TIME_ZONE,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: 'numeric',
      hourCycle: 'h23',
    }),
)

/** The day, in the form 2027-01-31, and the hour where the owner is. */
export function ownersTime(date = new Date()) {
  const parts = clock().formatToParts(date)
  const { year, month, day, hour } = Object.fromEntries(parts.map((one) => [one.type, one.value]))
  return { day: `${year}-${month}-${day}`, hour: Number(hour) }
}

const OPEN: StaffStatus[] = ['new', 'contacted']

/** A lead that is won, lost or spam keeps its date, but is not due. */
export function nextStepOf(lead: Lead) {
  const day = lead.nextStepOn
  if (!day) return null
  if (lead.flagged || !OPEN.includes(statusOf(lead))) return { day, state: 'closed' } as const
  const today = ownersTime().day
  return { day, state: day < today ? 'late' : day === today ? 'today' : 'planned' } as const
}

export type NextStep = NonNullable<ReturnType<typeof nextStepOf>>

/** Whether lead `l` is due today or late. */
export const isDue = () => Prisma.sql`
  l.id IN (SELECT id FROM leads WHERE next_step_on <= ${ownersTime().day})
  AND NOT l.flagged AND (${Prisma.join(OPEN.map(hasStatus), ' OR ')})`
