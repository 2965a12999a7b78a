import { RETENTION_DAYS } from '~/platform/retention/periods'
import { plural } from '~/platform/text'
import type { LegalSection } from '../legal-page'

export type BackupPolicy = { everyHours: number; keepDays: number }

const days = (count: number) => plural(count, 'day')

function schedule({ everyHours }: BackupPolicy) {
  if (everyHours === 0) return 'before an upgrade changes it'
  if (everyHours === 24) return 'every day'
  return everyHours === 1 ? 'every hour' : `every ${everyHours} hours`
}

export const retentionSection = (backups: BackupPolicy): LegalSection => ({
  id: 'retention',
  title: 'How long we keep it',
  body: (
    <>
      <ul>
        <li>
          <strong>Your requests, account and organization:</strong> until they are erased, which you
          can ask for at any time. Our notes and the record of email about a request go with it.
        </li>
        <li>
          <strong>A site’s software list, history and summaries:</strong> as{' '}
          <a href="#connected-sites">Connected sites</a> says.
        </li>
        <li>
          <strong>A signed-in session:</strong> until you sign out, or about an hour after it
          expires.
        </li>
        <li>
          <strong>Sign-in, confirmation and reset links, and invitations:</strong> until they are
          used, or {days(RETENTION_DAYS.accountLink)} after they expire.
        </li>
        <li>
          <strong>Report links, download links and pairing codes:</strong> up to{' '}
          {days(RETENTION_DAYS.leadLink)} after they expire, so that an old link can offer you a new
          one.
        </li>
        <li>
          <strong>Our answer to a form,</strong> encrypted so that only your browser can ask for it
          again: up to two hours.
        </li>
        <li>
          <strong>The record of other email:</strong> {days(RETENTION_DAYS.mailLog)}.
        </li>
        <li>
          <strong>Backups:</strong> {days(backups.keepDays)}. The latest is kept until there is a
          newer one.
        </li>
      </ul>
      <p>
        We back up this site’s database {schedule(backups)}. What is erased leaves the database at
        once, and leaves the backups as they are deleted.
      </p>
    </>
  ),
})
