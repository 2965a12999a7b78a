import { cleanLine } from '~/platform/forms/clean'
import { defineForm, type Answers } from '~/platform/forms/definition'
import { field, refuse, emailField, choiceField } from '~/platform/forms/fields'

export const PASSWORD_MIN = 15
const PASSWORD_MAX = 256

const CODE_MAX = 40

/** Never trimmed. Normalized, so that an accent typed on another keyboard is the same password. */
const passwordField = (message: string) =>
  field((typed) => {
    if ([...typed].length > PASSWORD_MAX)
      refuse(`Password must be ${PASSWORD_MAX} characters or fewer`)
    return typed.normalize('NFKC') || refuse(message)
  })

export const currentPasswordField = passwordField('Please enter your password')

/** Strength is checked on the server only, so that all weaknesses are reported together. */
const newPasswordField = passwordField('Please choose a password')

/** A code from an app or a recovery code, ignoring spaces, dashes and case. */
const codeField = field((typed) => {
  const code = cleanLine(typed)
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toLowerCase()
  if (code.length > CODE_MAX) refuse(`Code must be ${CODE_MAX} characters or fewer`)
  return code || refuse('Please enter the code')
})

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
  fields: { email: emailField, password: currentPasswordField },
})

export const signUpForm = defineForm({
  ...credentials,
  id: 'sign-up',
  fields: { email: emailField, password: newPasswordField },
})

export type Credentials = Answers<typeof signInForm>

export const mailRequestForm = defineForm({ id: 'mail', fields: { email: emailField } })

/** Only a button: mail scanners open links, so opening one must not consume its token. */
export const buttonForm = defineForm({ id: 'link', fields: {} })

export const choosePasswordForm = defineForm({
  id: 'choose',
  fields: { password: newPasswordField },
  secrets: ['password'],
})

export const changeEmailForm = defineForm({
  id: 'change-email',
  fields: { email: emailField, password: currentPasswordField },
  secrets: ['password'],
})

export const changePasswordForm = defineForm({
  id: 'change-password',
  fields: { password: currentPasswordField, newPassword: newPasswordField },
  secrets: ['password', 'newPassword'],
})

export const codeForm = defineForm({
  id: 'code',
  fields: { code: codeField },
  secrets: ['code'],
})

export const twoStepForm = defineForm({
  id: 'two-step',
  fields: {
    change: choiceField(['set-up', 'codes', 'off'], 'Please choose what to change'),
    password: currentPasswordField,
  },
  secrets: ['password'],
})

export const WRONG_CODE = 'That code is wrong or has been used. Enter the next one from your app'
