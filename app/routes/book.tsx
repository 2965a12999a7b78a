import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { BookingDialog, bookingForm } from '~/features/leads/booking/booking-dialog'
import { notices } from '~/features/leads/notices'
import { lastSender, rememberSender } from '~/features/leads/receipt.server'
import { recordLead } from '~/features/leads/record-lead.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { asOpener, BOOKING_PATH } from '~/platform/http/dialogs'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { trackOpener } from '~/platform/http/track-opener.server'
import { withReadableEmail } from '~/platform/readable-host.server'
import { settings } from '~/platform/settings/settings.server'
import { pageMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = pageMeta({
  title: 'Schedule Your Free Consultation',
  description:
    'Ask for a free 30-minute call about the security, upkeep and accessibility of your WordPress site. We reply within 24-48 hours.',
})

export async function loader({ request }: LoaderFunctionArgs) {
  const opener = trackOpener(request)
  const caller = await lastSender(request)
  return {
    calendarUrl: settings().CALENDAR_URL ?? null,
    caller: caller && withReadableEmail(caller),
    opener,
  }
}

export function action({ request }: ActionFunctionArgs) {
  return handleForm(request, bookingForm, async ({ from, ...answers }, sender) => {
    await recordLead({ kind: 'callback', sender, answers, details: answers })
    const opener = asOpener(from, BOOKING_PATH) ?? '/'
    return redirectWithNotice(opener, notices.callRequested, await rememberSender(answers))
  })
}

export default withLoaderData<typeof loader>(BookingDialog)
