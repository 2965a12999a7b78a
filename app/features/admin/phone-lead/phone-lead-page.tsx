import { Form, SubmitButton } from '~/ui/form/form'
import { EmailField, TextAreaField, TextField, WebsiteField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { AdminPage } from '../components/admin-page'
import { Panel } from '../components/panel'
import { phoneLeadForm, phoneLeadLabels as labels } from './forms'

export function PhoneLeadPage() {
  const form = useSiteForm(phoneLeadForm)
  const about = (name: keyof typeof labels) => ({ field: form.fields[name], label: labels[name] })
  // Autofill would offer the staff member's own details.
  const optional = { optional: true, autoComplete: 'off' }
  return (
    <AdminPage
      section="Inbox"
      title="Add a call"
      lede="It needs a name, and a phone number or an email address. The caller is sent no mail."
      form={form}
    >
      <div className="max-w-3xl">
        <Panel title="The caller">
          <Form form={form}>
            <TextField {...about('name')} autoComplete="off" />
            <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
              <TextField
                {...about('phone')}
                {...optional}
                hint="Needed if there is no email"
                type="tel"
              />
              <EmailField {...about('email')} {...optional} hint="Needed if there is no phone" />
              <TextField {...about('company')} {...optional} />
              <WebsiteField {...about('websiteUrl')} {...optional} />
            </div>
            <TextAreaField {...about('note')} rows={4} optional />
            <TextField
              {...about('nextStepOn')}
              type="date"
              hint="With a date, the lead starts as Contacted. Without one, it is New."
              optional
            />
            <SubmitButton busyText="Saving...">Add Lead</SubmitButton>
          </Form>
        </Panel>
      </div>
    </AdminPage>
  )
}
