import { plans, type PlanId } from '~/content/catalog'
import { PrivacyNote } from '~/features/leads/privacy-note'
import { Form } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { useSite } from '~/ui/shell/site'
import { DetailsFields, detailsForm } from './details-form'
import type { Draft } from './draft'
import { PlanAside } from './plan-facts'
import { StepButtons, StepPage } from './step-page'

export function DetailsStep({ plan, typed }: { plan: PlanId; typed: Draft['typed'] }) {
  const { company, name, email, phone } = useSite().visitor ?? {}
  const known = { businessName: company, contactName: name, email, phone, websiteCount: 1 }
  const form = useSiteForm(detailsForm, typed ?? known)
  return (
    <StepPage
      step={2}
      form={form}
      lede="Tell us whom to contact. This browser keeps your unfinished order for 24 hours."
      aside={<PlanAside plan={plans[plan]} />}
    >
      <div className="card">
        <Form form={form}>
          <DetailsFields form={form} plan={plans[plan]} />
          <StepButtons forward="Continue to Review" />
          <PrivacyNote />
        </Form>
      </div>
    </StepPage>
  )
}
