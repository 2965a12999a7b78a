import { execFile } from 'node:child_process'
import { stat } from 'node:fs/promises'
import { log } from '../logging/log.server'
import type { Job } from '../scheduling/scheduler.server'
import { settings } from '../settings/settings.server'
import { dataPath } from '../storage/data-dir.server'
import { packagePath } from '../storage/package-path.server'
import { removeLeftoverTempDirs } from '../storage/temp-dir.server'
import { HOUR, MINUTE } from '../time'
import { listBackups, pruneBackups } from './folder.server'

/** When the next backup is due, or null if none are scheduled. A restart does not postpone it. */
export async function nextBackupAt() {
  const { BACKUP_EVERY_HOURS } = settings()
  if (BACKUP_EVERY_HOURS === 0) return null
  const [newest] = await listBackups()
  // With no backup yet, the interval starts at the first start, which wrote the data key.
  const since = newest?.takenAt ?? (await stat(dataPath('data-key'))).mtimeMs
  // A key that was written under a fast clock must not put the first backup off.
  return since > Date.now() + HOUR ? Date.now() : since + BACKUP_EVERY_HOURS * HOUR
}

/** SQLite copies on the calling thread, so another process does it while this one serves. */
function backUpInChildProcess(stopping: AbortSignal) {
  const args = [packagePath('build/server/cli.js'), 'backup']
  return new Promise<void>((done) => {
    const child = execFile(process.execPath, args, (error, stdout, stderr) => {
      stopping.removeEventListener('abort', kill)
      if (!error) log().info({ file: stdout.trim() }, 'Backed up')
      else if (!stopping.aborted) {
        log().error({ reason: stderr.trim() || error.message }, 'The backup failed')
      }
      done()
    })
    // It would not act on SIGTERM until SQLite had finished, which can outlast the shutdown.
    const kill = () => child.kill('SIGKILL')
    stopping.addEventListener('abort', kill)
  })
}

export const backupJob: Job = {
  name: 'backup',
  every: 10 * MINUTE,
  async run(stopping) {
    await removeLeftoverTempDirs()
    await pruneBackups()
    const dueAt = await nextBackupAt()
    if (dueAt === null || dueAt > Date.now() || stopping.aborted) return
    await backUpInChildProcess(stopping)
    await removeLeftoverTempDirs()
  },
}
