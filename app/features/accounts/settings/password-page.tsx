import { ActionLink } from '~/ui/elements/links'
import { SubmitButton } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { CardForm } from '../card-form'
import { changePasswordForm } from '../forms'
import { AccountHint, PasswordField } from '../passwords/password-field'
import { ACCOUNT_CRUMB, mailRequestPaths } from '../paths'

const forgotten = (
  <p>
    <ActionLink href={mailRequestPaths.reset}>Forgot your password?</ActionLink>
  </p>
)

export function ChangePasswordPage({ email }: { email: string }) {
  const form = useSiteForm(changePasswordForm)
  return (
    <CardForm
      form={form}
      parent={ACCOUNT_CRUMB}
      title="Change your password"
      lede="This signs you out on every other device."
      after={forgotten}
    >
      <AccountHint email={email} />
      <PasswordField field={form.fields.password} label="Current password" />
      <PasswordField field={form.fields.newPassword} label="New password" isNew />
      <SubmitButton>Change Password</SubmitButton>
    </CardForm>
  )
}
