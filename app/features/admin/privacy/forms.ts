import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import { emailField } from '~/platform/forms/fields'

export const lookUpForm = defineForm({ id: 'look-up', schema: z.object({ email: emailField }) })

export const eraseForm = defineForm({
  id: 'erase',
  schema: z.object({ confirmation: emailField }),
  failure: { title: 'Nothing was erased', text: 'Please try again.' },
})
