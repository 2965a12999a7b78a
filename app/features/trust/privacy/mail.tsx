import type { LegalSection } from '../legal-page'
import { calendar, describeProvider, notificationService, postmark } from '../practices/providers'

export const mailSection = (
  calendarHost: string | null,
  postsNotifications: boolean,
): LegalSection => ({
  id: 'email',
  title: calendarHost ? 'Email and the booking calendar' : 'Email',
  body: (
    <>
      <p>
        {describeProvider(postmark)} A message is stored encrypted until it is sent or its link runs
        out. After that we keep only its recipient, subject, time and outcome. To keep junk from
        strangers’ inboxes, we count the mail that each network address causes for an hour, in
        memory only.
      </p>
      {postsNotifications && <p>{describeProvider(notificationService)}</p>}
      <p>
        {calendarHost ? `${describeProvider(calendar(calendarHost))} No other page` : 'No page'}{' '}
        loads anything from another company.
      </p>
    </>
  ),
})
