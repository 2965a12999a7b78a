import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import {
  companyField,
  emailField,
  MESSAGE_MAX,
  nameField,
  requiredText,
} from '~/platform/forms/fields'
import { EmailField, TextAreaField, TextField } from '~/ui/form/fields'
import type { SiteFormOf } from '~/ui/form/use-site-form'

export const contactForm = defineForm({
  id: 'contact',
  schema: z.object({
    name: nameField,
    email: emailField,
    company: companyField,
    message: requiredText({
      label: 'Message',
      max: MESSAGE_MAX,
      multiline: true,
      message: 'Please enter your message',
    }),
  }),
})

export function ContactFields({ form: { fields } }: { form: SiteFormOf<typeof contactForm> }) {
  return (
    <>
      <TextField field={fields.name} label="Name" autoComplete="name" />
      <EmailField field={fields.email} label="Email" />
      <TextField field={fields.company} label="Company" autoComplete="organization" optional />
      <TextAreaField field={fields.message} label="Message" hint="Up to 5,000 characters" />
    </>
  )
}
