import { defineForm, type Answers } from '~/platform/forms/definition'
import { checkboxField, emailField, nameField, websiteField } from '~/platform/forms/fields'
import { CheckboxField, EmailField, TextField, WebsiteField } from '~/ui/form/inputs'
import { useSiteForm, type SiteFormOf } from '~/ui/form/use-site-form'
import { useSite } from '~/ui/shell/site'

/** The contact form of both the free trial and the enterprise trial. */
export const prospectForm = defineForm({
  id: 'prospect',
  fields: {
    name: nameField,
    siteUrl: websiteField,
    email: emailField,
    includeAccessibility: checkboxField,
  },
  invalid: () => ({ title: 'Validation Error' }),
})

export type ProspectAnswers = Answers<typeof prospectForm>

export function useProspectForm(earlier?: ProspectAnswers | null) {
  const { visitor } = useSite()
  const known = { name: visitor?.name, siteUrl: visitor?.website, email: visitor?.email }
  return useSiteForm(prospectForm, earlier ?? known)
}

type Props = { form: SiteFormOf<typeof prospectForm>; accessibilityLabel: string }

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
