import { ExternalLink } from 'lucide-react'
import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import { normalizeEmail } from '~/platform/forms/email'
import { emailField, NAME_MAX, nameField, optionalText, phoneField } from '~/platform/forms/fields'
import { asOpener, BOOKING_PATH } from '~/platform/http/dialogs'
import { ActionLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { EmailField, TextField } from '~/ui/form/inputs'
import { useSiteForm, type SiteFormOf } from '~/ui/form/use-site-form'
import { DialogPage } from '~/ui/layout/dialog-page'
import { useSite, type Visitor } from '~/ui/shell/site'
import { PrivacyNote } from '../privacy-note'

export const bookingForm = defineForm({
  id: 'booking',
  fields: {
    name: nameField,
    email: emailField,
    phone: phoneField,
    preferredTime: optionalText({ label: 'Best time to call', max: NAME_MAX }),
    /** The page that opened the dialog. A report's cannot go in the URL, so the form carries it. */
    from: z.optional(z.string()),
  },
})

function BookingFields({ form: { fields } }: { form: SiteFormOf<typeof bookingForm> }) {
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

type Caller = { name?: string | null; email?: string; phone?: string | null }

/** Cal.com and Calendly fill their form from these parameters, and read `+` as a plus sign. */
function calendarLink(calendarUrl: string, { name, email }: Caller) {
  const url = new URL(calendarUrl)
  if (name) url.searchParams.set('name', name)
  if (email) url.searchParams.set('email', normalizeEmail(email) ?? email)
  url.search = url.search.replace(/\+/g, '%20')
  return url.href
}

function Calendar({ url }: { url: string }) {
  return (
    <section className="border-t border-line pt-6">
      <h2 className="text-subheading">Or pick a time yourself</h2>
      <p className="mt-1 text-muted">
        The calendar is run by another company and needs JavaScript.
      </p>
      <ActionLink href={url} rel="noreferrer">
        Open the booking calendar
        <ExternalLink />
      </ActionLink>
      <iframe
        src={url}
        title="Booking calendar"
        loading="lazy"
        className="mt-3 h-160 max-h-[75dvh] w-full rounded-xl border border-line"
      />
    </section>
  )
}

type Props = { calendarUrl: string | null; caller: Caller | null; opener: string | null }

/** The last request says what is current, unless a signed-in visitor sent it for someone else. */
function whoIsCalling(caller: Caller | null, visitor: Visitor | null): Caller {
  if (!caller || (visitor && visitor.email !== caller.email)) return visitor ?? {}
  return {
    email: caller.email,
    name: caller.name || visitor?.name,
    phone: caller.phone || visitor?.phone,
  }
}

export function BookingDialog({ calendarUrl, caller, opener }: Props) {
  const known = whoIsCalling(caller, useSite().visitor)
  const form = useSiteForm(bookingForm, {
    name: known.name,
    email: known.email,
    phone: known.phone,
  })
  const from = asOpener(form.fields.from.initialValue, BOOKING_PATH) ?? opener ?? '/'
  return (
    <DialogPage
      form={form}
      title="Schedule Your Free Consultation"
      subtitle="Thirty minutes on your site, its risks and what to do first."
      closeTo={from}
      wide={Boolean(calendarUrl)}
    >
      <Form form={form}>
        <input type="hidden" name="from" value={from} />
        <BookingFields form={form} />
        <SubmitButton busyText="Submitting...">Request a Call</SubmitButton>
        <PrivacyNote />
      </Form>
      {calendarUrl && <Calendar url={calendarLink(calendarUrl, known)} />}
    </DialogPage>
  )
}
