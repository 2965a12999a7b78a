import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import { choiceField, MESSAGE_MAX, optionalText } from '~/platform/forms/fields'
import { statuses } from '../labels'
import { nextStepField } from './next-step-field'

export const followUpForm = defineForm({
  id: 'follow-up',
  schema: z.object({
    status: choiceField(statuses, 'Choose a status'),
    /** The status that the page showed, so that a note does not undo a colleague's change. */
    shown: choiceField(statuses, 'Reload the page and try again'),
    nextStepOn: nextStepField,
    /** Likewise the date that it showed. */
    shownNextStepOn: nextStepField,
    note: optionalText({ label: 'Note', max: MESSAGE_MAX, multiline: true }),
  }),
  failure: { title: 'Not saved', text: 'Your note is still here: please try again.' },
})

export type FollowUp = z.output<typeof followUpForm.schema>
