import { createContext, useContext, type ComponentProps } from 'react'
import { HONEYPOT } from '~/platform/forms/definition'
import { PostForm } from './post-form'
import type { SiteForm } from './use-site-form'

const BusyContext = createContext(false)

type FormProps = { form: SiteForm } & Pick<
  ComponentProps<'form'>,
  'encType' | 'className' | 'children'
>

export function Form({ form, encType, className = '', children }: FormProps) {
  return (
    <PostForm
      id={form.id}
      encType={encType}
      noValidate
      onSubmit={form.onSubmit}
      className={`grid grid-cols-1 gap-5 ${className}`.trim()}
    >
      <BusyContext.Provider value={form.isBusy}>{children}</BusyContext.Provider>
      <div hidden>
        <label>
          Leave this empty
          <input type="text" name={HONEYPOT} tabIndex={-1} autoComplete="off" />
        </label>
      </div>
    </PostForm>
  )
}

type ButtonProps = ComponentProps<'button'> & { busyText?: string }

/** While busy it is `aria-disabled`, never `disabled`, so that it keeps focus. */
export function SubmitButton({ busyText = 'Processing...', children, ...button }: ButtonProps) {
  const isBusy = useContext(BusyContext)
  return (
    <button
      type="submit"
      className="btn btn-primary"
      aria-disabled={isBusy || undefined}
      {...button}
    >
      {isBusy ? busyText : children}
    </button>
  )
}
