import { ENTERPRISE_TRIAL_DAYS, formatPrice } from '~/content/catalog'
import { PrivacyNote } from '~/features/leads/privacy-note'
import {
  ProspectFields,
  useProspectForm,
  type ProspectAnswers,
} from '~/features/leads/prospect/prospect-form'
import { Callout } from '~/ui/elements/callout'
import { Form, SubmitButton } from '~/ui/form/form'
import { StageDialog } from './stage-layout'
import { titles } from './stages'

type Props = { addOnCents: number; earlier?: ProspectAnswers | null; hasHadTrial?: boolean }

export function ContactStage({ addOnCents, earlier, hasHadTrial }: Props) {
  const form = useProspectForm(earlier)
  return (
    <StageDialog
      form={form}
      title={titles.contact}
      subtitle={
        hasHadTrial
          ? 'Your organization has had its trial, so billing starts at once'
          : `Start your ${ENTERPRISE_TRIAL_DAYS}-day risk-free trial today`
      }
    >
      {!hasHadTrial && (
        <Callout title="Limited Time Offer">
          {ENTERPRISE_TRIAL_DAYS} days risk-free, plus early adopter pricing.
        </Callout>
      )}
      <Form form={form}>
        <ProspectFields
          form={form}
          accessibilityLabel={`Add accessibility compliance (+${formatPrice(addOnCents)}/mo)`}
        />
        <SubmitButton>Continue to Billing</SubmitButton>
        <PrivacyNote />
      </Form>
    </StageDialog>
  )
}
