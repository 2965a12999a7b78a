import type { LegalSection } from '../legal-page'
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
