import { EmailField } from '~/ui/form/fields'
import { Form, SubmitButton } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { findForm, renewForm } from '../new-link-form'

export function ExpiredLinkPage() {
  const form = useSiteForm(renewForm)
  return (
    <FormPage
      form={form}
      trail={['Report']}
      title="This link has expired"
      lede="The report is still here. We can send a new link to the address that asked for the audit."
      width="narrow"
    >
      <Form form={form}>
        <SubmitButton>Email a New Link</SubmitButton>
      </Form>
    </FormPage>
  )
}

export function UnknownLinkPage() {
  const form = useSiteForm(findForm)
  return (
    <FormPage
      form={form}
      trail={['Report']}
      title="This link does not open a report"
      lede="It may be old, withdrawn or cut short. We can send a new one to the address that asked for the audit."
      width="narrow"
    >
      <Form form={form}>
        <EmailField field={form.fields.email} label="Email" />
        <SubmitButton>Email a New Link</SubmitButton>
      </Form>
    </FormPage>
  )
}
