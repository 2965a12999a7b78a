import { useLocation } from '@remix-run/react'
import { PrimaryLink } from '~/ui/elements/links'
import { SubmitButton } from '~/ui/form/form'
import { EmailField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { DeadEndPage } from '~/ui/layout/form-page'
import { Email, CardForm } from '../card-form'
import { buttonForm, changeEmailForm } from '../forms'
import { EXPIRED_LINK_TITLE } from '../links/wording'
import { PasswordField } from '../passwords/password-field'
import { ACCOUNT_CRUMB, signInPath } from '../paths'

export function ChangeEmailPage({ email }: { email: string }) {
  const form = useSiteForm(changeEmailForm)
  const lede = (
    <>
      You keep signing in as <Email>{email}</Email> until you confirm the new address.
    </>
  )
  return (
    <CardForm form={form} parent={ACCOUNT_CRUMB} title="Change your email" lede={lede}>
      <EmailField field={form.fields.email} label="New email" />
      <PasswordField field={form.fields.password} label="Current password" />
      <SubmitButton busyText="Sending...">Send Confirmation Link</SubmitButton>
    </CardForm>
  )
}

export function ConfirmEmailPage({ email }: { email: string }) {
  const form = useSiteForm(buttonForm)
  return (
    <CardForm form={form} parent={ACCOUNT_CRUMB} title="Confirm your new email">
      <p className="text-muted">
        From now on you will sign in as <Email>{email}</Email>.
      </p>
      <SubmitButton>Use This Address</SubmitButton>
    </CardForm>
  )
}

export function SignInFirstPage({ signInWith }: { signInWith: string }) {
  const { pathname, search } = useLocation()
  const lede = (
    <>
      Sign in with your old address, <Email>{signInWith}</Email>, and you will come back here. The
      new one works only once you have confirmed it.
    </>
  )
  return (
    <DeadEndPage trail={['Confirm your new email']} title="Confirm your new email" lede={lede}>
      <PrimaryLink href={signInPath(pathname + search)}>Sign In With the Old Address</PrimaryLink>
    </DeadEndPage>
  )
}

export const ExpiredEmailLinkPage = () => (
  <DeadEndPage
    trail={[ACCOUNT_CRUMB, 'Link expired']}
    title={EXPIRED_LINK_TITLE}
    lede="It has been used, is older than a day, or was made for another account than the one you are signed in to."
  >
    <PrimaryLink href="/account/email">Get a New Link</PrimaryLink>
  </DeadEndPage>
)
