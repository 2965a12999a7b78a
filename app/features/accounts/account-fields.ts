import { cleanLine } from '~/platform/forms/clean'
import { field, refuse } from '~/platform/forms/fields'

export const PASSWORD_MIN = 15
export const PASSWORD_MAX = 256

const CODE_MAX = 40

/** Never trimmed. Normalized, so that an accent typed on another keyboard is the same password. */
export const passwordField = (message: string) =>
  field((typed) => {
    if ([...typed].length > PASSWORD_MAX)
      refuse(`Password must be ${PASSWORD_MAX} characters or fewer`)
    return typed.normalize('NFKC') || refuse(message)
  })

export const currentPasswordField = passwordField('Please enter your password')

/** Strength is checked on the server only, so that all weaknesses are reported together. */
export const newPasswordField = passwordField('Please choose a password')

/** A code from an app or a recovery code, ignoring spaces, dashes and case. */
export const codeField = field((typed) => {
  const code = cleanLine(typed)
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toLowerCase()
  if (code.length > CODE_MAX) refuse(`Code must be ${CODE_MAX} characters or fewer`)
  return code || refuse('Please enter the code')
})
