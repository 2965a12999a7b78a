import { cleanLine } from '~/platform/forms/clean'
import { defineForm, type Answers } from '~/platform/forms/definition'
import { choiceField, field, MESSAGE_MAX, optionalText, refuse } from '~/platform/forms/fields'
import { DAY, formatDate, fromNow, isDay } from '~/platform/time'
import { statuses } from '../labels'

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

export const followUpForm = defineForm({
  id: 'follow-up',
  fields: {
    status: choiceField(statuses, 'Choose a status'),
    /** The status that the page showed, so that a note does not undo a colleague's change. */
    shown: choiceField(statuses, 'Reload the page and try again'),
    nextStepOn: nextStepField,
    /** Likewise the date that it showed. */
    shownNextStepOn: nextStepField,
    note: optionalText({ label: 'Note', max: MESSAGE_MAX, multiline: true }),
  },
  kept: { nextStepOn: NEXT_STEP_LABEL, note: 'Note' },
  failure: { title: 'Not saved', text: 'Your note is still here: please try again.' },
})

export type FollowUp = Answers<typeof followUpForm>
