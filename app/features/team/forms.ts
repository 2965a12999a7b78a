import { defineForm } from '~/platform/forms/definition'
import { emailField, NAME_MAX, requiredText } from '~/platform/forms/fields'

export const inviteForm = defineForm({
  id: 'invite',
  fields: { email: emailField },
  failure: { title: 'Invitation not sent', text: 'Please try again.' },
})

export const renameForm = defineForm({
  id: 'rename',
  fields: {
    name: requiredText({
      label: 'Organization name',
      max: NAME_MAX,
      message: 'Please enter a name',
    }),
  },
})
