import { cleanLine } from '~/platform/forms/clean'
import { defineForm, type Answers } from '~/platform/forms/definition'
import {
  checkboxField,
  choiceField,
  companyField,
  emailField,
  NAME_MAX,
  optionalText,
  websiteField,
} from '~/platform/forms/fields'
import { CheckboxField, EmailField, SelectField, TextField, WebsiteField } from '~/ui/form/inputs'
import type { SiteFormOf } from '~/ui/form/use-site-form'

const industryOptions = [
  'Healthcare',
  'Finance',
  'E-commerce',
  'Government',
  'Education',
  'Technology',
  'Other',
] as const

export const OPT_IN_WORDING = 'Send me occasional security and accessibility advice by email'

const REQUIRED = ['email', 'website_url', 'industry']

export const auditForm = defineForm({
  id: 'audit',
  fields: {
    name: optionalText({ label: 'Name', max: NAME_MAX }),
    company: companyField,
    email: emailField,
    website_url: websiteField,
    industry: choiceField(industryOptions, 'Please choose your industry'),
    uses_wordpress: checkboxField,
    has_wp_security: checkboxField,
    has_accessibility_measures: checkboxField,
    opted_in: checkboxField,
  },
  invalid: (typed) =>
    REQUIRED.every((name) => cleanLine(String(typed[name] ?? '')))
      ? { title: 'Validation error' }
      : { title: 'Missing information', text: 'Please fill email, website and industry.' },
  failure: {
    title: 'Request failed',
    text: 'We could not save your request. Your answers are still here: please try again.',
  },
})

export type AuditAnswers = Answers<typeof auditForm>

export function AuditFields({ form: { fields } }: { form: SiteFormOf<typeof auditForm> }) {
  return (
    <>
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField field={fields.name} label="Name" autoComplete="name" optional />
        <TextField field={fields.company} label="Company" autoComplete="organization" optional />
      </div>
      <EmailField field={fields.email} label="Email" />
      <WebsiteField field={fields.website_url} label="Website URL" hint="Such as example.com" />
      <SelectField
        field={fields.industry}
        label="Industry"
        prompt="Select your industry"
        options={industryOptions}
      />
      <fieldset>
        <legend className="mb-1 font-medium">Which of these are true today?</legend>
        <CheckboxField field={fields.uses_wordpress} label="Our site runs on WordPress" />
        <CheckboxField field={fields.has_wp_security} label="We have security measures in place" />
        <CheckboxField
          field={fields.has_accessibility_measures}
          label="We have accessibility measures in place"
        />
      </fieldset>
      <div className="border-t border-line pt-3">
        <CheckboxField field={fields.opted_in} label={OPT_IN_WORDING} />
      </div>
    </>
  )
}
