import { CheckboxField, EmailField, TextField, WebsiteField } from '~/ui/form/fields'
import { useSiteForm } from '~/ui/form/use-site-form'
import { useSite } from '~/ui/shell/site'
import { prospectForm, type ProspectAnswers } from './form'

export function useProspectForm(earlier?: ProspectAnswers | null) {
  const { visitor } = useSite()
  const known = { name: visitor?.name, siteUrl: visitor?.website, email: visitor?.email }
  return useSiteForm(prospectForm, earlier ?? known)
}

type Props = { form: ReturnType<typeof useProspectForm>; accessibilityLabel: string }

export function ProspectFields({ form: { fields }, accessibilityLabel }: Props) {
  return (
    <>
      <TextField field={fields.name} label="Name" autoComplete="name" />
      <WebsiteField field={fields.siteUrl} label="Website URL" hint="Such as example.com" />
      <EmailField field={fields.email} label="Email" />
      <CheckboxField field={fields.includeAccessibility} label={accessibilityLabel} />
    </>
  )
}
