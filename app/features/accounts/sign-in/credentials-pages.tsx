import { useLoaderData } from '@remix-run/react'
import type { ComponentProps, ReactNode } from 'react'
import { ActionLink, SecondaryLink, TextLink } from '~/ui/elements/links'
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
      <SecondaryLink href={other.href} className="mt-4 w-full">
        {other.label}
      </SecondaryLink>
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
      <ActionLink href={withReturn(mailRequestPaths.link, returnTo)}>
        Email me a sign-in link
      </ActionLink>
      <ActionLink href={withReturn(mailRequestPaths.reset, returnTo)}>
        Forgot your password?
      </ActionLink>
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
        Our privacy policy says <TextLink href="/privacy#account">what an account stores</TextLink>.
      </p>
    </CredentialsPage>
  )
}
