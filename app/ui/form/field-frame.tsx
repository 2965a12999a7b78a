import type { ReactNode } from 'react'
import type { Field } from './use-site-form'

export type FieldProps = { field: Field; label: ReactNode; hint?: ReactNode; optional?: boolean }

/** Ties a control to its hint and its message. */
export function controlProps({ field, hint }: Pick<FieldProps, 'field' | 'hint'>) {
  const describedBy = [hint && field.descriptionId, field.errors && field.errorId].filter(Boolean)
  return {
    id: field.id,
    name: field.name,
    'aria-invalid': field.errors ? true : undefined,
    'aria-describedby': describedBy.join(' ') || undefined,
  }
}

/**
 * The same, for a control that must be filled in unless it is `optional`. With the `required`
 * attribute, Firefox tells screen readers that it is invalid before anyone has touched it.
 */
export const requiredProps = (props: Omit<FieldProps, 'label'>) => ({
  ...controlProps(props),
  'aria-required': props.optional ? undefined : true,
})

export function FieldMessages({ field, hint }: Pick<FieldProps, 'field' | 'hint'>) {
  return (
    <>
      {hint && (
        <p id={field.descriptionId} className="text-small text-muted">
          {hint}
        </p>
      )}
      {field.errors && (
        <p id={field.errorId} className="text-small font-semibold text-danger">
          <span className="sr-only">Error: </span>
          {field.errors[0]}
        </p>
      )}
    </>
  )
}

export function FieldFrame({ children, ...props }: FieldProps & { children: ReactNode }) {
  return (
    <div className="flex min-w-0 flex-col justify-end gap-1.5">
      <label htmlFor={props.field.id} className="font-medium">
        {props.label}
        {props.optional && <span className="font-normal text-muted"> (optional)</span>}
      </label>
      <FieldMessages field={props.field} hint={props.hint} />
      {children}
    </div>
  )
}
