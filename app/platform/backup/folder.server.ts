import { mkdir, mkdtemp, open, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { settings } from '../settings/settings.server'
import { DAY, HOUR } from '../time'

export type BackupReason = 'routine' | 'before-migration' | 'before-restore'

const NAME = /^rampart-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-[a-z-]+\.db\.gz$/
const TEMP_PREFIX = '.unfinished-'

export function newBackupPath(reason: BackupReason) {
  const time = new Date().toISOString().replaceAll(':', '')
  return join(settings().BACKUP_DIR, `rampart-${time}-${reason}.db.gz`)
}

const namesIn = (folder: string) =>
  readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return []
    throw error
  })

/** Newest first. The time is read from the name, because copying a file changes its mtime. */
export async function listBackups() {
  const { BACKUP_DIR } = settings()
  return (await namesIn(BACKUP_DIR))
    .filter((name) => NAME.test(name))
    .map((name) => ({
      file: join(BACKUP_DIR, name),
      takenAt: Date.parse(name.replace(NAME, '$1:$2:$3')),
    }))
    .sort((a, b) => b.takenAt - a.takenAt)
}

/** A private temp folder, inside `parent` so that moving one out is atomic. */
export async function withTempDir<Result>(parent: string, work: (dir: string) => Promise<Result>) {
  await mkdir(parent, { recursive: true, mode: 0o700 })
  const tempDir = await mkdtemp(join(parent, TEMP_PREFIX))
  try {
    return await work(tempDir)
  } finally {
    await rm(tempDir, { recursive: true, force: true })
  }
}

/** Makes a rename in the folder survive a power cut. */
export async function syncFolder(folder: string) {
  if (process.platform === 'win32') return
  const handle = await open(folder, 'r')
  await handle.sync().finally(() => handle.close())
}

async function removeStaleTempDirs(folder: string) {
  for (const name of await namesIn(folder)) {
    const path = join(folder, name)
    if (name.startsWith(TEMP_PREFIX) && (await stat(path)).mtimeMs < Date.now() - 6 * HOUR) {
      await rm(path, { recursive: true, force: true })
    }
  }
}

/** Deletes expired backups, except the newest, and temp folders left by a killed process. */
export async function pruneBackups() {
  const { BACKUP_DIR, BACKUP_KEEP_DAYS, DATA_DIR } = settings()
  for (const { file, takenAt } of (await listBackups()).slice(1)) {
    if (takenAt < Date.now() - BACKUP_KEEP_DAYS * DAY) await rm(file, { force: true })
  }
  for (const folder of [BACKUP_DIR, DATA_DIR]) await removeStaleTempDirs(folder)
}
