import { useLoaderData } from '@remix-run/react'
import { Form, SubmitButton } from '~/ui/form/form'
import { EmailField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { PasswordField } from '../passwords/password-field'
import { signInLink, signInPath } from '../paths'
import { useReturnTo } from '../use-return-to'
import { AccountBenefits } from './account-benefits'
import { signUpForm } from './forms'
import { useCarriedEmail } from './use-carried-email'

export function SignUpPage() {
  const returnTo = useReturnTo()
  const form = useSiteForm(signUpForm, useLoaderData<{ email: string | null }>())
  useCarriedEmail(form.fields.email.id)
  return (
    <FormPage
      form={form}
      trail={[signInLink(returnTo), 'Create an account']}
      title="Create an account"
      lede="It is free. We email you a link to confirm the address."
      aside={
        <AccountBenefits
          question="Already have an account?"
          label="Sign In Instead"
          href={signInPath(returnTo)}
        />
      }
    >
      <div className="card lifted">
        <Form form={form}>
          <EmailField field={form.fields.email} label="Email" autoComplete="username" />
          <PasswordField field={form.fields.password} label="Password" isNew />
          <SubmitButton>Create Account</SubmitButton>
          <p className="text-small text-muted">
            Our privacy policy says{' '}
            <a href="/privacy#account" className="link">
              what an account stores
            </a>
            .
          </p>
        </Form>
      </div>
    </FormPage>
  )
}
