import { INVITATION_DAYS } from '~/features/team/paths'
import type { LegalSection } from '../legal-page'
import {
  calendar,
  CARD_DETAILS,
  describeProvider,
  notificationService,
  polar,
  postmark,
} from '../practices/providers'
import { records } from '../practices/records'

export const accountSection: LegalSection = {
  id: 'account',
  title: 'Your account',
  body: (
    <>
      <p>
        An account stores {records.account.holds}. For each session we keep the names of the browser
        and system, and when it began and was last used. If you change your address we remember the
        old one, with the date, so that what was sent to it stays yours and never passes to its next
        holder.
      </p>
      <p>
        Your account shows what you sent while signed in, and what was sent from your confirmed
        address by someone who was not signed in. We use those details to fill in your forms. An
        address that is never confirmed is deleted after a week, once its last link has expired.
      </p>
      <p>
        From <a href="/account">your account page</a> you can download your data or delete the
        account. Signing out or deleting it also clears your unfinished orders and receipts from
        that browser.
      </p>
    </>
  ),
}

export const organizationSection: LegalSection = {
  id: 'organization',
  title: 'Your organization',
  body: (
    <>
      <p>
        Subscriptions, sites and audit reports belong to an organization. We make one for your
        account when it first buys, invites someone or gets a report, and name it from what you
        typed. We store {records.organization.holds}. An account is in one organization at most.
      </p>
      <p>
        Its members see each other’s email addresses, and its sites and reports. Its owners also see
        its billing and its invitations. Nobody else in it sees the requests and messages that you
        send us. If you leave, its sites and reports stay with it, also those that you added, and
        the links and pairing codes that you were given stop working.
      </p>
      <p>
        An invitation stores the invited address, who sent it and when. It lasts {INVITATION_DAYS}{' '}
        days, and its link shows the organization’s name and the sender’s address. Whoever invites
        you is not told whether you have an account, or are in another organization.
      </p>
    </>
  ),
}

export const paymentsSection: LegalSection = {
  id: 'payments',
  title: 'Payments',
  body: (
    <>
      <p>
        {polar.name} {polar.role}. When you press Complete Purchase we send it {polar.receives}. If
        you change your address, we may send it the new one. {CARD_DETAILS}
      </p>
      <p>If you ask for an invoice, Polar is not involved.</p>
      <p>
        We keep {records.billing.holds}. These are your organization’s, and go when it does. Of a
        canceled subscription that is still running, we keep the product, price, dates and Polar’s
        numbers, with no name or address, until Polar ends it. The same goes for a checkout that can
        still be paid: if it is, we refund it, and write to the address that Polar gives us for the
        buyer. Polar keeps its own record of a sale, and so do we of an invoice that we have sent.
      </p>
    </>
  ),
}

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
