import { recipientsOfNewBackup } from '~/platform/backup/age-recipients.server'
import { allBackups, checkBackupFolder, listBackups } from '~/platform/backup/folder.server'
import { nextBackupAt } from '~/platform/backup/schedule.server'
import { plural } from '~/platform/text'
import { formatDateTime, HOUR } from '~/platform/time'
import { fail, note, ok, type Check } from './finding'

async function schedule() {
  await checkBackupFolder()
  const [newest] = await listBackups()
  const latest = newest ? `Last taken ${formatDateTime(new Date(newest.takenAt))}` : 'None yet'
  const future = (await allBackups()).filter(({ isInFuture }) => isInFuture)
  if (future.length > 0) {
    const files = future.map(({ file }) => file).join(', ')
    return fail(
      `${latest}. Check the clock. If it is right, delete what is dated in the future, which will not expire on time: ${files}`,
    )
  }
  const dueAt = await nextBackupAt()
  if (dueAt === null) return note(`${latest}. BACKUP_EVERY_HOURS is 0, so none are scheduled.`)
  if (dueAt < Date.now() - HOUR) return fail(`${latest}, and one is overdue. Run: rampart backup`)
  return ok(`${latest}; the next is due ${formatDateTime(new Date(dueAt))}`)
}

async function encryption() {
  const recipients = recipientsOfNewBackup()
  if (!recipients) return note('Off, which only a site that is not https allows.')
  const summary = `On, to ${plural(recipients.length, 'key')}`
  // The check above reports a folder that cannot be read.
  const backups = await allBackups().catch(() => [])
  const inClear = backups.filter(({ isEncrypted }) => !isEncrypted).length
  if (inClear === 0) return ok(summary)
  return note(`${summary}. BACKUP_DIR still holds ${plural(inClear, 'earlier backup')} in clear.`)
}

export const backupChecks = (): Check[] => [
  { title: 'Backups', run: schedule },
  { title: 'Backup encryption', run: encryption },
]
