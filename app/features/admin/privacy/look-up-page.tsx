import { EmailField } from '~/ui/form/fields'
import { Form, SubmitButton } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { AdminPage } from '../components/admin-page'
import { Panel } from '../components/panel'
import { lookUpForm } from './forms'

export function LookUpPage() {
  const form = useSiteForm(lookUpForm)
  return (
    <AdminPage
      section="Privacy"
      lede="When someone asks for a copy of their data, to be forgotten or to get no more advice, start here. Make sure first that the request came from that address."
      form={form}
    >
      <div className="max-w-xl">
        <Panel title="Find an address">
          <Form form={form}>
            <EmailField field={form.fields.email} label="Email" autoComplete="off" />
            <SubmitButton>Show What We Hold</SubmitButton>
          </Form>
        </Panel>
      </div>
    </AdminPage>
  )
}
