import { mkdir, open, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { asOperatorError } from '../logging/operator-error'
import { BACKUPS_ALWAYS_KEPT } from '../retention/periods'
import { clockProblem } from '../scheduling/clock.server'
import { settings } from '../settings/settings.server'
import { dataPath } from '../storage/data-dir.server'
import { tryWriting } from '../storage/disk.server'
import { DAY, MINUTE } from '../time'

export type BackupReason = 'routine' | 'before-migration' | 'before-restore'

const NAME = /^rampart-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-[a-z-]+\.db\.gz(?:\.age)?$/

/** Begins the name of a folder in DATA_DIR with data that a restore could not back up. */
export const SET_ASIDE_PREFIX = 'replaced-'

/** How far another machine's clock, or this one's before a correction, may be ahead. */
const CLOCK_TOLERANCE = 10 * MINUTE

export function newBackupPath(reason: BackupReason) {
  const { BACKUP_DIR, BACKUP_AGE_RECIPIENTS } = settings()
  const time = new Date().toISOString().replaceAll(':', '')
  return join(BACKUP_DIR, `rampart-${time}-${reason}.db.gz${BACKUP_AGE_RECIPIENTS ? '.age' : ''}`)
}

const namesIn = (folder: string) =>
  readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return []
    throw error
  })

/**
 * Newest first, and those dated in the future last. The time is read from the name, because copying
 * a file changes its mtime.
 */
export async function allBackups() {
  const { BACKUP_DIR } = settings()
  return (await namesIn(BACKUP_DIR))
    .filter((name) => NAME.test(name))
    .map((name) => {
      const takenAt = Date.parse(name.replace(NAME, '$1:$2:$3'))
      return {
        file: join(BACKUP_DIR, name),
        takenAt,
        isEncrypted: name.endsWith('.age'),
        isInFuture: takenAt > Date.now() + CLOCK_TOLERANCE,
      }
    })
    .sort((a, b) => Number(a.isInFuture) - Number(b.isInFuture) || b.takenAt - a.takenAt)
}

/** Newest first. One dated in the future is left out, or it would pass for recent until then. */
export const listBackups = async () => (await allBackups()).filter(({ isInFuture }) => !isInFuture)

export async function checkBackupFolder() {
  const { BACKUP_DIR } = settings()
  try {
    await mkdir(BACKUP_DIR, { recursive: true, mode: 0o700 })
    await tryWriting(BACKUP_DIR)
  } catch (error) {
    throw asOperatorError(
      error,
      `No backup can be written to ${BACKUP_DIR}. Give that folder to the site's user, free some space or change BACKUP_DIR`,
    )
  }
}

/** Makes a file, or a rename in a folder, survive a power cut. */
export async function syncToDisk(path: string) {
  if (process.platform === 'win32') return
  const handle = await open(path, 'r')
  await handle.sync().finally(() => handle.close())
}

/** Deletes expired backups, except the newest few, and data that was set aside as long ago. */
export async function pruneBackups() {
  if (clockProblem()) return
  const oldest = Date.now() - settings().BACKUP_KEEP_DAYS * DAY
  for (const { file, takenAt } of (await listBackups()).slice(BACKUPS_ALWAYS_KEPT)) {
    if (takenAt < oldest) await rm(file, { force: true })
  }
  for (const name of await namesIn(dataPath())) {
    if (!name.startsWith(SET_ASIDE_PREFIX)) continue
    const { mtimeMs } = await stat(dataPath(name))
    if (mtimeMs < oldest) await rm(dataPath(name), { recursive: true, force: true })
  }
}
