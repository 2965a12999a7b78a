import { CheckboxField, EmailField, SelectField, TextField, WebsiteField } from '~/ui/form/fields'
import { Form, SubmitButton } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { useSite } from '~/ui/shell/site'
import { PrivacyNote } from '../privacy-note'
import { auditForm, industryOptions, OPT_IN_WORDING } from './form'
import { Included } from './included'

export function QuizPage() {
  const { visitor } = useSite()
  const form = useSiteForm(auditForm, {
    name: visitor?.name,
    company: visitor?.company,
    email: visitor?.email,
    website_url: visitor?.website,
    uses_wordpress: true,
    opted_in: true,
  })
  const { fields } = form
  return (
    <FormPage
      form={form}
      trail={['Audit']}
      title="Compliance & Accessibility Audit"
      lede="Tell us about your site, run our read-only plugin, and get a free security and accessibility report with a consultation."
      aside={<Included />}
    >
      <section className="card lifted">
        <h2 className="text-heading">Pre-qualification Quiz</h2>
        <p className="mt-1 mb-7 text-muted">It takes under 60 seconds.</p>
        <Form form={form}>
          <div className="grid gap-5 sm:grid-cols-2">
            <TextField field={fields.name} label="Name" autoComplete="name" optional />
            <TextField
              field={fields.company}
              label="Company"
              autoComplete="organization"
              optional
            />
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
            <CheckboxField
              field={fields.has_wp_security}
              label="We have security measures in place"
            />
            <CheckboxField
              field={fields.has_accessibility_measures}
              label="We have accessibility measures in place"
            />
          </fieldset>
          <div className="border-t border-line pt-3">
            <CheckboxField field={fields.opted_in} label={OPT_IN_WORDING} />
          </div>
          <SubmitButton busyText="Submitting...">Request Free Audit</SubmitButton>
          <PrivacyNote />
        </Form>
      </section>
    </FormPage>
  )
}
