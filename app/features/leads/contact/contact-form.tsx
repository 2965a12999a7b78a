import { defineForm } from '~/platform/forms/definition'
import {
  checkboxField,
  companyField,
  emailField,
  MESSAGE_MAX,
  NAME_MAX,
  nameField,
  optionalText,
  requiredText,
} from '~/platform/forms/fields'
import { EmailField, TextAreaField, TextField } from '~/ui/form/inputs'
import type { Field, SiteFormOf } from '~/ui/form/use-site-form'

/** Not empty, so that the post still shows that it came from a customer's form. */
export const NO_SITE = 'none'

export const contactForm = defineForm({
  id: 'contact',
  fields: {
    name: nameField,
    email: emailField,
    company: companyField,
    site: optionalText({ label: 'Site', max: NAME_MAX }),
    message: requiredText({
      label: 'Message',
      max: MESSAGE_MAX,
      multiline: true,
      message: 'Please enter your message',
    }),
    urgent: checkboxField,
  },
  kept: { message: 'Message' },
})

export type ContactForm = SiteFormOf<typeof contactForm>

type Props = { form: ContactForm }

export const NameField = ({ form }: Props) => (
  <TextField field={form.fields.name} label="Name" autoComplete="name" />
)

export const SenderFields = ({ form }: Props) => (
  <>
    <NameField form={form} />
    <EmailField field={form.fields.email} label="Email" />
    <TextField field={form.fields.company} label="Company" autoComplete="organization" optional />
  </>
)

export const MessageField = ({ form }: Props) => (
  <TextAreaField field={form.fields.message} label="Message" hint="Up to 5,000 characters" />
)

/** Posts those that have a value, without showing them. */
export const Carried = ({ fields }: { fields: Field[] }) =>
  fields.map(
    ({ name, initialValue }) =>
      initialValue && <input key={name} type="hidden" name={name} value={initialValue} />,
  )
