import { backupRecipients, recordLiveUrl } from '~/platform/backup/age-recipients.server'
import { checkBackupFolder } from '~/platform/backup/folder.server'
import { errorMessage, log } from '~/platform/logging/log.server'
import { loadBudgets } from '~/platform/mail/budget.server'
import { ownerEmails } from '~/platform/mail/destinations.server'
import { canSendMail } from '~/platform/mail/postmark.server'
import { readdressNotifications } from '~/platform/mail/readdress.server'
import { dataKey, ensureDataDir, sessionSecrets } from '~/platform/storage/data-dir.server'
import { lockAsOnlyServer } from '~/platform/storage/data-lock.server'
import { prepareData } from '~/platform/storage/site-data.server'
import { removeLeftoverTempDirs } from '~/platform/storage/temp-dir.server'

/** What must hold before the first request: good settings, the keys and a current database. */
export async function boot({ asServer = false, startEmpty = false }) {
  backupRecipients()
  ensureDataDir()
  if (asServer) {
    await lockAsOnlyServer()
    recordLiveUrl()
  }
  await removeLeftoverTempDirs()
  const migrations = await prepareData({ startEmpty })
  if (migrations.length > 0) log().info({ migrations }, 'Database migrated')
  dataKey()
  sessionSecrets()
  await loadBudgets()
  if (asServer) {
    // Pages are served even from a database that cannot be written.
    await readdressNotifications().catch((error: unknown) =>
      log().error({ error }, 'Unsent notifications could not be readdressed yet'),
    )
  }

  // Taking leads with no backup is better than taking none.
  await checkBackupFolder().catch((error: unknown) => log().error(errorMessage(error)))
  if (!canSendMail()) log().warn('POSTMARK_SERVER_TOKEN is not set: mail waits in the outbox')
  if (ownerEmails().length === 0) {
    log().warn("CONTACT_EMAIL is not set: the owner's notifications wait in the outbox")
  }
}
