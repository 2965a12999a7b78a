import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import { emailField } from '~/platform/forms/fields'
import { currentPasswordField, newPasswordField } from '../account-fields'

export const changeEmailForm = defineForm({
  id: 'change-email',
  schema: z.object({ email: emailField, password: currentPasswordField }),
  secrets: ['password'],
})

export const changePasswordForm = defineForm({
  id: 'change-password',
  schema: z.object({ password: currentPasswordField, newPassword: newPasswordField }),
  secrets: ['password', 'newPassword'],
})
