import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import { emailField, NAME_MAX, nameField, optionalText, phoneField } from '~/platform/forms/fields'
import { EmailField, TextField } from '~/ui/form/inputs'
import type { SiteFormOf } from '~/ui/form/use-site-form'

export const bookingForm = defineForm({
  id: 'booking',
  schema: z.object({
    name: nameField,
    email: emailField,
    phone: phoneField,
    preferredTime: optionalText({ label: 'Best time to call', max: NAME_MAX }),
    /** The page that opened the dialog. A report's cannot go in the URL, so the form carries it. */
    from: z.optional(z.string()),
  }),
})

export function BookingFields({ form: { fields } }: { form: SiteFormOf<typeof bookingForm> }) {
  return (
    <>
      <TextField field={fields.name} label="Name" autoComplete="name" />
      <EmailField field={fields.email} label="Email" />
      <TextField field={fields.phone} label="Phone" type="tel" autoComplete="tel" optional />
      <TextField
        field={fields.preferredTime}
        label="Best time to call"
        hint="Include your time zone, such as weekday mornings, Eastern"
        optional
      />
    </>
  )
}
