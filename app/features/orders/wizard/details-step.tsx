import type { ReactNode } from 'react'
import { plans, type Plan, type PlanId } from '~/content/catalog'
import { PrivacyNote } from '~/features/leads/privacy-note'
import { cleanLine } from '~/platform/forms/clean'
import { defineForm, type Answers } from '~/platform/forms/definition'
import { EMAIL_MAX } from '~/platform/forms/email'
import {
  emailField,
  field,
  NAME_MAX,
  PHONE_MAX,
  phoneField,
  refuse,
  requiredText,
} from '~/platform/forms/fields'
import { FactList } from '~/ui/elements/lists'
import { Form } from '~/ui/form/form'
import { EmailField, TextField } from '~/ui/form/inputs'
import { useSiteForm, type SiteFormOf } from '~/ui/form/use-site-form'
import { useSite } from '~/ui/shell/site'
import type { Draft } from './draft.server'
import { PlanAside } from './plan-facts'
import { StepButtons, StepPage } from './step-page'

const requiredName = (label: string) =>
  requiredText({ label, min: 2, max: NAME_MAX, message: `${label} is required` })

const COUNT_MAX = 999

/** Any whole number. One outside the plan's limits is adjusted later, with a note. */
const countField = field((typed) => {
  const count = cleanLine(typed).normalize('NFKC') || '1'
  return /^[+-]?\d+$/.test(count)
    ? Math.min(Math.max(Number(count), 0), COUNT_MAX)
    : refuse('Number of websites must be a whole number, such as 2')
})

export const detailsForm = defineForm({
  id: 'details',
  fields: {
    businessName: requiredName('Business name'),
    contactName: requiredName('Contact name'),
    email: emailField,
    phone: phoneField,
    websiteCount: countField,
  },
})

export type Details = Answers<typeof detailsForm>

/** How much of each field the draft cookie keeps. */
export const maxLengths: Record<keyof Details, number> = {
  businessName: NAME_MAX,
  contactName: NAME_MAX,
  email: EMAIL_MAX,
  phone: PHONE_MAX,
  websiteCount: 9,
}

type Props = { form: SiteFormOf<typeof detailsForm>; plan: Plan }

function DetailsFields({ form: { fields }, plan: { title, maxSites } }: Props) {
  return (
    <>
      <TextField field={fields.businessName} label="Business name" autoComplete="organization" />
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
    </>
  )
}

/** The answers, on the review step. */
export function DetailsSummary({ details }: { details: Details }) {
  const facts: Record<keyof Details, [string, ReactNode]> = {
    businessName: ['Business name', details.businessName],
    contactName: ['Contact name', details.contactName],
    email: ['Email', details.email],
    phone: ['Phone', details.phone],
    websiteCount: ['Number of websites', details.websiteCount],
  }
  return <FactList facts={Object.values(facts)} />
}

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
      <Form form={form} className="card">
        <DetailsFields form={form} plan={plans[plan]} />
        <StepButtons forward="Continue to Review" />
        <PrivacyNote />
      </Form>
    </StepPage>
  )
}
