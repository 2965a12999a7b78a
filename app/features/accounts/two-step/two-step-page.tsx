import { plural } from '~/platform/text'
import { Callout } from '~/ui/elements/callout'
import { SubmitButton } from '~/ui/form/form'
import { SelectField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { CardForm } from '../card-form'
import { twoStepForm } from '../forms'
import { AccountHint, PasswordField } from '../passwords/password-field'
import { ACCOUNT_CRUMB } from '../paths'

const changes = [
  { value: 'codes', label: 'Get new recovery codes' },
  { value: 'set-up', label: 'Move to another app or phone' },
  { value: 'off', label: 'Turn two-step verification off' },
]

type Props = { email: string; isStaff: boolean; isOn: boolean; codesLeft: number }

export function TwoStepPage({ email, isStaff, isOn, codesLeft }: Props) {
  const form = useSiteForm(twoStepForm)
  const lede = isOn
    ? `It is on, and you have ${plural(codesLeft, 'recovery code')} left.`
    : 'Add a code from an authenticator app to every sign-in, so that a stolen password or inbox is not enough.'
  return (
    <CardForm form={form} parent={ACCOUNT_CRUMB} title="Two-step verification" lede={lede}>
      {isStaff && <Callout>The back office opens only while this is on.</Callout>}
      {isOn ? (
        <SelectField
          field={form.fields.change}
          label="What to change"
          prompt="Choose one"
          options={changes}
        />
      ) : (
        <input type="hidden" name="change" value="set-up" />
      )}
      <AccountHint email={email} />
      <PasswordField field={form.fields.password} label="Current password" />
      <SubmitButton>{isOn ? 'Make the Change' : 'Start Set-Up'}</SubmitButton>
    </CardForm>
  )
}
