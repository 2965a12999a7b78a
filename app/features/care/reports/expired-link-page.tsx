import { ActionLink, PrimaryLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { EmailField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { DeadEndPage, FormPage } from '~/ui/layout/form-page'
import { findForm, renewForm } from './forms'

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
      <p>
        <ActionLink href="/account/sites">
          Have an account? Your reports are with your sites
        </ActionLink>
      </p>
    </FormPage>
  )
}

export function NotYourReportPage() {
  return (
    <DeadEndPage
      trail={[{ label: 'Account', href: '/account' }, 'Report']}
      title="This report is not in your account"
      lede="A report opens for the team that has its site. If you should see this one, ask an owner of that team to invite you. It may also have been deleted."
    >
      <PrimaryLink href="/account/sites">Go to Your Sites</PrimaryLink>
    </DeadEndPage>
  )
}
