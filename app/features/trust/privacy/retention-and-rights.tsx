import type { LegalSection } from '../legal-page'
import type { BackupPolicy } from '../practices/practices'
import { backupRecord, ERASURE, records, workingRecords } from '../practices/records'

export function retentionSection(policy: BackupPolicy): LegalSection {
  const backups = backupRecord(policy)
  return {
    id: 'retention',
    title: 'How long we keep it',
    body: (
      <>
        <ul>
          {[...Object.values(records), ...workingRecords, backups].map(({ title, kept }) => (
            <li key={title}>
              <strong>{title}:</strong> {kept}.
            </li>
          ))}
        </ul>
        <p>
          A backup is {backups.holds}. {ERASURE}
        </p>
        <p>
          <a href="/trust">Trust and Security</a> says how we protect all of this.
        </p>
      </>
    ),
  }
}

export const rightsSection: LegalSection = {
  id: 'rights',
  title: 'Your choices and rights',
  body: (
    <>
      <p>
        For any of these, <a href="/contact">contact us</a>. We reply to the address in question
        first, to be sure that the request is yours.
      </p>
      <ul>
        <li>
          <strong>Stop our advice by email.</strong> If you ask for it, we record when, and the
          words that you agreed to. The link in your audit confirmation withdraws that at any time,
          and only such a link can undo the withdrawal. Another audit request with the box unticked
          withdraws it too.
        </li>
        <li>
          <strong>Get a copy.</strong> We send one file with what is about you, under each address
          that your account has had: your requests and their reports, your account, our notes, the
          list of mail that we sent you and, for an owner, the organization’s billing. It has
          whatever an erasure would delete, such as the sites of an organization whose last member
          you are. It leaves out what you wrote about other people. The copy that you can download
          from your account lacks only our notes.
        </li>
        <li>
          <strong>Have it erased.</strong> We delete your account, your requests, our notes and the
          mail list. We keep the time of the erasure, with one-way codes made from your address and
          your account, so that we can erase you again if we restore a backup. Backups keep their
          copy until they expire, and Postmark and Polar keep records of their own.
        </li>
      </ul>
      <p>An erasure leaves what is someone else’s:</p>
      <ul>
        <li>
          If another account named you as its contact, your name, address and phone number go. Its
          order, subscription and reports stay.
        </li>
        <li>
          Other people’s words stay as they are: their messages, our notes on their requests, and an
          organization’s billing details. When you ask us to erase you, our staff are shown where
          these have your name, address or phone number, and can edit them. If you delete your
          account yourself, contact us for that.
        </li>
        <li>Requests that you sent for other people stay theirs, with no link to you.</li>
        <li>
          Your organization stays while it has other members. It goes with its last member, together
          with its sites and reports, but not while a payment is pending or a subscription would
          still be charged. Once you have canceled, you can go at once.
        </li>
      </ul>
      <p>
        If mail to you bounces for good, or you report it as spam, we stop mailing you. For that we
        keep a one-way code made from your address, with the reason and the date, even after an
        erasure. The address cannot be read from it.
      </p>
    </>
  ),
}
