import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import { field, isTicked, refuse } from '~/platform/forms/fields'

/** It needs a tick, so that a mail scanner which presses buttons cannot give consent. */
export const undoOptOutForm = defineForm({
  id: 'undo-opt-out',
  schema: z.object({
    opted_in: field(
      (typed) => isTicked(typed) || refuse('Please tick the box to get our advice again'),
    ),
  }),
})
