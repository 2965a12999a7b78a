import { cleanLine } from '~/platform/forms/clean'
import { field, refuse } from '~/platform/forms/fields'
import { DAY, formatDate, fromNow, isDay } from '~/platform/time'

const MAX_YEARS = 5

export const NEXT_STEP_LABEL = 'Date of the next step'

/** A past day is simply due. A mistyped year would never be, so that is refused. */
export const nextStepField = field((typed) => {
  const day = cleanLine(typed)
  if (!day) return null
  if (!isDay(day)) refuse('Enter the whole date of the next step, such as 2027-01-31')
  if (new Date(day) > fromNow(MAX_YEARS * 366 * DAY))
    refuse(`The next step must be within ${MAX_YEARS} years`)
  return day
})

/** For a notice. With no script, a half-typed date arrives as none, and only this shows it. */
export const describeNextStep = (day: string | null) =>
  day ? `The next step is on ${formatDate(day)}.` : 'There is no date for a next step.'
