import { defineForm } from '~/platform/forms/definition'
import {
  checkboxField,
  emailField,
  field,
  MESSAGE_MAX,
  requiredText,
} from '~/platform/forms/fields'

export const lookUpForm = defineForm({ id: 'look-up', fields: { email: emailField } })

export const eraseForm = defineForm({
  id: 'erase',
  fields: { confirmation: emailField, colleague: checkboxField },
  failure: {
    title: 'The erasure did not finish',
    text: 'Some of it may be done. Erase again to finish it.',
  },
})

export const mentionForm = defineForm({
  id: 'mention',
  fields: {
    text: requiredText({
      label: 'Text',
      max: MESSAGE_MAX,
      multiline: true,
      message: 'Leave some text, such as [erased]',
    }),
    shown: field(String),
  },
  failure: { title: 'Not saved', text: 'Your text is still here: please try again.' },
  kept: { text: 'Text' },
})
