import { ChevronDown } from 'lucide-react'
import type { ComponentProps } from 'react'
import { isTicked } from '~/platform/forms/fields'
import {
  controlProps,
  FieldFrame,
  FieldMessages,
  requiredProps,
  type FieldProps,
} from './field-frame'

type TextProps = FieldProps &
  Pick<
    ComponentProps<'input'>,
    'type' | 'autoComplete' | 'inputMode' | 'spellCheck' | 'autoCapitalize'
  >

export function TextField({ field, label, hint, optional, type = 'text', ...input }: TextProps) {
  return (
    <FieldFrame field={field} label={label} hint={hint} optional={optional}>
      <input
        {...requiredProps({ field, hint, optional })}
        type={type}
        defaultValue={type === 'password' ? undefined : field.initialValue}
        className="input"
        {...input}
      />
    </FieldFrame>
  )
}

export const EmailField = (props: TextProps) => (
  <TextField type="email" autoComplete="email" spellCheck={false} {...props} />
)

/** A text input, because `type="url"` would refuse `example.com`. */
export const WebsiteField = (props: TextProps) => (
  <TextField
    inputMode="url"
    autoComplete="url"
    spellCheck={false}
    autoCapitalize="none"
    {...props}
  />
)

export function TextAreaField({ rows = 6, ...props }: FieldProps & { rows?: number }) {
  return (
    <FieldFrame {...props}>
      <textarea
        {...requiredProps(props)}
        rows={rows}
        defaultValue={props.field.initialValue}
        className="input"
      />
    </FieldFrame>
  )
}

type SelectProps = FieldProps & {
  prompt?: string
  options: readonly (string | { value: string; label: string })[]
}

export function SelectField({ prompt, options, ...props }: SelectProps) {
  return (
    <FieldFrame {...props}>
      <div className="relative">
        <select
          {...requiredProps(props)}
          defaultValue={props.field.initialValue ?? ''}
          className="input appearance-none pr-11"
        >
          {prompt && <option value="">{prompt}</option>}
          {options
            .map((option) =>
              typeof option === 'string' ? { value: option, label: option } : option,
            )
            .map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
        </select>
        <ChevronDown className="pointer-events-none absolute top-3.5 right-3.5" />
      </div>
    </FieldFrame>
  )
}

export function CheckboxField(props: Omit<FieldProps, 'optional'>) {
  return (
    <div>
      <label className="choice">
        <input
          {...controlProps(props)}
          type="checkbox"
          defaultChecked={isTicked(props.field.initialValue ?? '')}
        />
        <span className="min-w-0">{props.label}</span>
      </label>
      <div className="-mt-2 pl-9 empty:hidden">
        <FieldMessages field={props.field} hint={props.hint} />
      </div>
    </div>
  )
}
