import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import { emailField } from '~/platform/forms/fields'
import { currentPasswordField, newPasswordField } from '../account-fields'

const credentials = {
  secrets: ['password'],
  invalid: ({ email, password }: Record<string, unknown>) => ({
    title: 'There is a problem',
    text: email && password ? undefined : 'You must provide an email and a password',
  }),
}

export const signInForm = defineForm({
  ...credentials,
  id: 'sign-in',
  schema: z.object({ email: emailField, password: currentPasswordField }),
})

export const signUpForm = defineForm({
  ...credentials,
  id: 'sign-up',
  schema: z.object({ email: emailField, password: newPasswordField }),
})

export type Credentials = z.output<typeof signInForm.schema>
