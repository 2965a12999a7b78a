import { ExternalLink } from 'lucide-react'
import { asOpener, BOOKING_PATH } from '~/platform/http/dialogs'
import { Form, SubmitButton } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { DialogPage } from '~/ui/layout/dialog-page'
import { useSite, type Visitor } from '~/ui/shell/site'
import { PrivacyNote } from '../privacy-note'
import { bookingForm, BookingFields } from './booking-form'
import { calendarLink, type Caller } from './calendar-link'

function Calendar({ url }: { url: string }) {
  return (
    <section className="border-t border-line pt-6">
      <h2 className="text-subheading">Or pick a time yourself</h2>
      <p className="mt-1 text-muted">
        The calendar is run by another company and needs JavaScript.
      </p>
      <a href={url} className="link-action" rel="noreferrer">
        Open the booking calendar
        <ExternalLink />
      </a>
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
