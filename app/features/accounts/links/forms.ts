import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import { emailField } from '~/platform/forms/fields'
import { newPasswordField } from '../account-fields'

export const mailRequestForm = defineForm({ id: 'mail', schema: z.object({ email: emailField }) })

/** Only a button: mail scanners open links, so opening one must not consume its token. */
export const buttonForm = defineForm({ id: 'link', schema: z.object({}) })

export const choosePasswordForm = defineForm({
  id: 'choose',
  schema: z.object({ password: newPasswordField }),
  secrets: ['password'],
})
