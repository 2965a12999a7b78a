import { plans, type PlanId } from '~/content/catalog'
import { PrivacyNote } from '~/features/leads/privacy-note'
import { EmailField, TextField } from '~/ui/form/fields'
import { Form } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { useSite } from '~/ui/shell/site'
import type { Draft } from './draft'
import { detailsForm } from './forms'
import { PlanAside } from './plan-facts'
import { StepButtons, StepPage } from './step-page'

export function DetailsStep({ plan, typed }: { plan: PlanId; typed: Draft['typed'] }) {
  const { company, name, email, phone } = useSite().visitor ?? {}
  const known = { businessName: company, contactName: name, email, phone, websiteCount: 1 }
  const form = useSiteForm(detailsForm, typed ?? known)
  const { fields } = form
  const { title, maxSites } = plans[plan]
  return (
    <StepPage
      step={2}
      form={form}
      lede="Tell us whom to contact. This browser keeps your unfinished order for 24 hours."
      aside={<PlanAside plan={plans[plan]} />}
    >
      <div className="card">
        <Form form={form}>
          <TextField
            field={fields.businessName}
            label="Business name"
            autoComplete="organization"
          />
          <TextField field={fields.contactName} label="Contact name" autoComplete="name" />
          <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
            <EmailField field={fields.email} label="Email" />
            <TextField field={fields.phone} label="Phone" type="tel" autoComplete="tel" optional />
          </div>
          <div className="[&_input]:w-28">
            <TextField
              field={fields.websiteCount}
              label="Number of websites"
              hint={`The ${title} plan includes up to ${maxSites} websites.`}
              inputMode="numeric"
            />
          </div>
          <StepButtons forward="Continue to Review" />
          <PrivacyNote />
        </Form>
      </div>
    </StepPage>
  )
}
