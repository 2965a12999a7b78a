import { firm } from '~/platform/firm'
import { Form, SubmitButton } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { useSite } from '~/ui/shell/site'
import { PrivacyNote } from '../privacy-note'
import { auditForm, AuditFields } from './audit-form'
import { Included } from './included'

export function QuizPage() {
  const { visitor } = useSite()
  const form = useSiteForm(auditForm, {
    name: visitor?.name,
    company: visitor?.company,
    email: visitor?.email,
    website_url: visitor?.website,
    uses_wordpress: true,
    opted_in: firm.optInStartsTicked,
  })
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
          <AuditFields form={form} />
          <SubmitButton busyText="Submitting...">Request Free Audit</SubmitButton>
          <PrivacyNote />
        </Form>
      </section>
    </FormPage>
  )
}
