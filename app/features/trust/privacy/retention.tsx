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
