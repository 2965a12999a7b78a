import { useLoaderData } from '@remix-run/react'
import { Form, SubmitButton } from '~/ui/form/form'
import { EmailField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { PasswordField } from '../passwords/password-field'
import { mailRequestPaths, signUpPath, withReturn } from '../paths'
import { useReturnTo } from '../use-return-to'
import { AccountBenefits } from './account-benefits'
import { signInForm } from './forms'
import { useCarriedEmail } from './use-carried-email'

export function SignInPage() {
  const returnTo = useReturnTo()
  const form = useSiteForm(signInForm, useLoaderData<{ email: string | null }>())
  useCarriedEmail(form.fields.email.id)
  return (
    <FormPage
      form={form}
      trail={['Sign in']}
      title="Sign in"
      lede={
        returnTo.startsWith('/account/reports/')
          ? 'This report opens for the team that has its site. If you are not in that team, ask one of its owners to invite you.'
          : 'See your requests, reports and subscription.'
      }
      aside={
        <AccountBenefits
          question="New here?"
          label="Create an Account"
          href={signUpPath(returnTo)}
        />
      }
    >
      <div className="card lifted">
        <Form form={form}>
          <EmailField field={form.fields.email} label="Email" autoComplete="username" />
          <PasswordField field={form.fields.password} label="Password" />
          <SubmitButton busyText="Signing in...">Sign In</SubmitButton>
        </Form>
        <p className="mt-4 flex flex-wrap justify-between gap-x-6">
          <a href={withReturn(mailRequestPaths.link, returnTo)} className="link-action">
            Email me a sign-in link
          </a>
          <a href={withReturn(mailRequestPaths.reset, returnTo)} className="link-action">
            Forgot your password?
          </a>
        </p>
      </div>
    </FormPage>
  )
}
