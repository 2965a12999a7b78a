import { execFile } from 'node:child_process'
import { stat } from 'node:fs/promises'
import { log } from '../logging/log.server'
import type { Job } from '../scheduling/jobs.server'
import { settings } from '../settings/settings.server'
import { dataPath } from '../storage/data-dir.server'
import { packagePath } from '../storage/package-path.server'
import { HOUR, MINUTE } from '../time'
import { listBackups, pruneBackups } from './folder.server'

/** When the next backup is due, or null if none are scheduled. A restart does not postpone it. */
export async function nextBackupAt() {
  const { BACKUP_EVERY_HOURS } = settings()
  if (BACKUP_EVERY_HOURS === 0) return null
  const [newest] = await listBackups()
  // With no backup yet, the interval starts at the first start, which wrote the data key.
  const since = newest?.takenAt ?? (await stat(dataPath('data-key'))).mtimeMs
  return since + BACKUP_EVERY_HOURS * HOUR
}

/** SQLite copies on the calling thread, so another process does it while this one serves. */
function backUpInChildProcess(stopping: AbortSignal) {
  const args = [packagePath('build/server/cli.js'), 'backup']
  return new Promise<void>((done) => {
    execFile(process.execPath, args, { signal: stopping }, (error, stdout, stderr) => {
      if (!error) log().info({ file: stdout.trim() }, 'Backed up')
      else if (!stopping.aborted) {
        log().error({ reason: stderr.trim() || error.message }, 'The backup failed')
      }
      done()
    })
  })
}

export const backupJob: Job = {
  name: 'backup',
  every: 10 * MINUTE,
  async run(stopping) {
    await pruneBackups()
    const dueAt = await nextBackupAt()
    if (dueAt !== null && dueAt <= Date.now()) await backUpInChildProcess(stopping)
  },
}
