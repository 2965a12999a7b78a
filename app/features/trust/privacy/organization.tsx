import { INVITATION_DAYS } from '~/features/team/paths'
import type { LegalSection } from '../legal-page'
import { records } from '../practices/records'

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
