import { currentPasswordField } from '~/features/accounts/forms'
import { defineForm } from '~/platform/forms/definition'
import { field, isTicked, refuse } from '~/platform/forms/fields'

export const deleteAccountForm = defineForm({
  id: 'delete-account',
  fields: {
    password: currentPasswordField,
    understood: field(
      (typed) => isTicked(typed) || refuse('Please confirm that this cannot be undone'),
    ),
  },
  secrets: ['password'],
})
