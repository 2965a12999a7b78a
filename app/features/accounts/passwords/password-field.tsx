import { useState } from 'react'
import { PressResult } from '~/ui/elements/press-result'
import { FieldFrame, requiredProps, type FieldProps } from '~/ui/form/field-frame'
import { PASSWORD_MIN } from '../forms'

const NEW_HINT = `${PASSWORD_MIN} characters or more. A few unrelated words work well.`

export function PasswordField({ isNew, ...props }: FieldProps & { isNew?: boolean }) {
  // Undefined until the button is first pressed.
  const [isShown, setShown] = useState<boolean>()
  const field = { hint: isNew ? NEW_HINT : undefined, ...props }
  return (
    <FieldFrame {...field}>
      <div className="flex gap-2">
        <input
          {...requiredProps(field)}
          type={isShown ? 'text' : 'password'}
          autoComplete={isNew ? 'new-password' : 'current-password'}
          autoCapitalize="none"
          spellCheck={false}
          className="input min-w-0"
        />
        <button
          type="button"
          onClick={() => setShown(!isShown)}
          className="btn btn-secondary btn-small hidden w-18 shrink-0 [[data-script]_&]:inline-flex"
        >
          {isShown ? 'Hide' : 'Show'}
          <span className="sr-only"> {isNew ? 'new' : 'current'} password</span>
        </button>
        <PressResult
          message={isShown === undefined ? '' : `Password ${isShown ? 'shown' : 'hidden'}`}
        />
      </div>
    </FieldFrame>
  )
}

/** Tells a password manager which account the password on this form belongs to. */
export const AccountHint = ({ email }: { email: string }) => (
  <input type="email" autoComplete="username" value={email} aria-label="Account" readOnly hidden />
)
