import { useLoaderData } from '@remix-run/react'
import type { ComponentProps, ReactNode } from 'react'
import { CheckList } from '~/ui/elements/lists'
import { Form, SubmitButton } from '~/ui/form/form'
import { EmailField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { useReturnTo, useCarriedEmail } from '../carried-values'
import { signInForm, signUpForm } from '../forms'
import { PasswordField } from '../passwords/password-field'
import { mailRequestPaths, signUpPath, withReturn, signInLink, signInPath } from '../paths'

const benefits = [
  'Every request and audit report in one place',
  'Your subscription, invoices and payment details',
  'Two-step verification with any authenticator app',
  'Your data to download or delete at any time',
]

type Props = Pick<ComponentProps<typeof FormPage>, 'trail' | 'title' | 'lede'> & {
  isNew?: boolean
  /** Leads from each of the two pages to the other. */
  other: { question: string; label: string; href: string }
  /** Rendered below the form. */
  after?: ReactNode
  children: ReactNode
}

function CredentialsPage({ isNew, other, after, children, ...page }: Props) {
  const known = useLoaderData<{ email: string | null }>()
  const form = useSiteForm(isNew ? signUpForm : signInForm, known)
  useCarriedEmail(form.fields.email.id)
  const aside = (
    <section className="card bg-transparent">
      <h2 className="text-subheading">{other.question}</h2>
      <a href={other.href} className="btn btn-secondary mt-4 w-full">
        {other.label}
      </a>
      <div className="mt-6 border-t border-line pt-6 text-muted">
        <CheckList items={benefits} />
      </div>
    </section>
  )
  return (
    <FormPage {...page} form={form} aside={aside}>
      <div className="card lifted">
        <Form form={form}>
          <EmailField field={form.fields.email} label="Email" autoComplete="username" />
          <PasswordField field={form.fields.password} label="Password" isNew={isNew} />
          {children}
        </Form>
        {after}
      </div>
    </FormPage>
  )
}

export function SignInPage() {
  const returnTo = useReturnTo()
  const lede = returnTo.startsWith('/account/reports/')
    ? 'This report opens for the team that has its site. If you are not in that team, ask one of its owners to invite you.'
    : 'See your requests, reports and subscription.'
  const other = { question: 'New here?', label: 'Create an Account', href: signUpPath(returnTo) }
  const byEmail = (
    <p className="mt-4 flex flex-wrap justify-between gap-x-6">
      <a href={withReturn(mailRequestPaths.link, returnTo)} className="link-action">
        Email me a sign-in link
      </a>
      <a href={withReturn(mailRequestPaths.reset, returnTo)} className="link-action">
        Forgot your password?
      </a>
    </p>
  )
  return (
    <CredentialsPage trail={['Sign in']} title="Sign in" lede={lede} other={other} after={byEmail}>
      <SubmitButton busyText="Signing in...">Sign In</SubmitButton>
    </CredentialsPage>
  )
}

export function SignUpPage() {
  const returnTo = useReturnTo()
  const href = signInPath(returnTo)
  return (
    <CredentialsPage
      trail={[signInLink(returnTo), 'Create an account']}
      title="Create an account"
      lede="It is free. We email you a link to confirm the address."
      other={{ question: 'Already have an account?', label: 'Sign In Instead', href }}
      isNew
    >
      <SubmitButton>Create Account</SubmitButton>
      <p className="text-small text-muted">
        Our privacy policy says{' '}
        <a href="/privacy#account" className="link">
          what an account stores
        </a>
        .
      </p>
    </CredentialsPage>
  )
}
