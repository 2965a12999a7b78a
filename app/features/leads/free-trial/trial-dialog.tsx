import { FREE_TRIAL_DAYS } from '~/content/catalog'
import { Form, SubmitButton } from '~/ui/form/form'
import { DialogPage } from '~/ui/layout/dialog-page'
import { PrivacyNote } from '../privacy-note'
import { ProspectFields, useProspectForm } from '../prospect/prospect-form'
import { TrialHero } from './trial-landing'

export function TrialDialog() {
  const form = useProspectForm()
  return (
    <DialogPage
      form={form}
      title="Get Your Free Trial Access"
      subtitle={`Start your ${FREE_TRIAL_DAYS}-day risk-free trial today`}
      closeTo="/free-trial"
      behind={<TrialHero isBehindDialog />}
    >
      <Form form={form}>
        <ProspectFields
          form={form}
          accessibilityLabel="Include accessibility compliance in my trial"
        />
        <SubmitButton busyText="Processing...">Start My Free Trial</SubmitButton>
        <PrivacyNote />
      </Form>
    </DialogPage>
  )
}
