import * as z from 'zod/mini'
import { currentPasswordField } from '~/features/accounts/forms'
import { defineForm } from '~/platform/forms/definition'
import { field, isTicked, refuse } from '~/platform/forms/fields'

export const deleteAccountForm = defineForm({
  id: 'delete-account',
  schema: z.object({
    password: currentPasswordField,
    understood: field(
      (typed) => isTicked(typed) || refuse('Please confirm that this cannot be undone'),
    ),
  }),
  secrets: ['password'],
})
