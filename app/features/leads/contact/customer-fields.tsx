import { UserRound } from 'lucide-react'
import { nameField } from '~/platform/forms/fields'
import { CheckboxField, SelectField } from '~/ui/form/inputs'
import {
  Carried,
  MessageField,
  NameField,
  NO_SITE,
  SenderFields,
  type ContactForm,
} from './contact-form'
import type { CustomerForm } from './customer.server'

/** Says what we know and carries it along. It asks only for what is missing or was refused. */
function KnownSender({ form }: { form: ContactForm }) {
  const { name, email, company } = form.fields
  if (email.errors ?? company.errors) return <SenderFields form={form} />
  const hasName = nameField.safeParse(name.initialValue).success
  return (
    <>
      <div className="flex items-center gap-4 border-b border-line pb-5">
        <span className="icon-tile">
          <UserRound />
        </span>
        <p className="min-w-0 wrap-anywhere">
          <span className="block font-semibold">
            {[hasName && name.initialValue, company.initialValue].filter(Boolean).join(', ')}
          </span>{' '}
          <span className="block text-small text-muted">We reply to {email.initialValue}</span>
        </p>
      </div>
      <Carried fields={hasName ? [name, email, company] : [email, company]} />
      {!hasName && <NameField form={form} />}
    </>
  )
}

export function CustomerFields({
  form,
  sites,
}: { form: ContactForm } & Pick<CustomerForm, 'sites'>) {
  return (
    <>
      <KnownSender form={form} />
      <SelectField
        field={form.fields.site}
        label="Which site is it about?"
        options={[{ value: NO_SITE, label: 'No particular site' }, ...sites]}
      />
      <MessageField form={form} />
      <CheckboxField
        field={form.fields.urgent}
        label="This is urgent"
        hint="Such as a site that is down or has been hacked"
      />
    </>
  )
}
