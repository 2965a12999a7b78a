import { existsSync } from 'node:fs'
import { copyFile, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { migrate, migrateCopy } from '../db/apply-migrations.server'
import { OperatorError } from '../logging/operator-error'
import { dataKeyProblem, fitsDatabase, replaceDataKey } from '../security/data-key.server'
import { dataPath, ensureDataDir, isWholeSecret } from '../storage/data-dir.server'
import {
  lockDataDirExclusive,
  requireFinishedRestore,
  restoreMarker,
} from '../storage/data-lock.server'
import { hasDatabase, requireDatabase } from '../storage/site-data.server'
import { removeLeftoverTempDirs, withTempDir } from '../storage/temp-dir.server'
import { recipientsOfNewBackup } from './age-recipients.server'
import { KEY_FILES, type BackupSource } from './backup-format.server'
import { createBackup } from './create.server'
import { SET_ASIDE_PREFIX, syncToDisk } from './folder.server'
import { inspectBackup } from './inspect.server'

const DATABASE_FILES = ['app.db', 'app.db-wal', 'app.db-shm', 'app.db-journal']

/** In the marker: where the replaced data was kept, once that is done. */
const KEPT_IN = 'kept-in'

export type Swap = {
  /** A folder with a copy of the replaced `app.db` and `data-key`, if there was data. */
  replacedCopy: string | null
  /** Those that the backup lacked. */
  migrations: string[]
}

/** Work on the restored data that must be finished before a server may use it. */
type Finish<Result> = (swap: Swap) => Promise<Result>

/** Data that is too damaged to back up may still be worth salvaging, so it is kept as it is. */
async function moveAside() {
  const folder = await mkdtemp(dataPath(SET_ASIDE_PREFIX))
  for (const name of [...DATABASE_FILES, ...KEY_FILES]) {
    if (existsSync(dataPath(name))) await rename(dataPath(name), join(folder, name))
  }
  return folder
}

/** The marker appears whole, with a copy of the data in it for this run or the next to compare. */
async function createMarker(tempDir: string, hasData: boolean) {
  const staged = await mkdtemp(join(tempDir, 'marker-'))
  for (const name of hasData ? ['app.db', 'app.db-wal', 'data-key'] : []) {
    const copy = join(staged, name)
    await copyFile(dataPath(name), copy).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOSPC') throw error
      // A file that is missing or unreadable is one reason to restore.
      return writeFile(copy, '')
    })
    await syncToDisk(copy)
  }
  await syncToDisk(staged)
  await rename(staged, restoreMarker())
  await syncToDisk(dataPath())
}

/** Returns where the data was put. After an interruption, that is still the data from before it. */
async function keepReplacedData(tempDir: string) {
  const keptIn = join(restoreMarker(), KEPT_IN)
  if (existsSync(keptIn)) return readFile(keptIn, 'utf8')
  // A file that cannot be read is data too.
  const hasData = await hasDatabase().catch(() => true)
  // A bad setting is no reason to set the data aside in clear.
  if (hasData) recipientsOfNewBackup()
  const backup = hasData ? await createBackup('before-restore').catch(() => null) : ''
  if (!existsSync(restoreMarker())) await createMarker(tempDir, hasData)
  const place = backup ?? (await moveAside())
  await writeFile(keptIn, place, { flush: true })
  return place
}

type Keys = { name: string; value: string }[]

/** Puts a backup's data key in place. False if it is not the key of the database that is here. */
async function adoptDataKey(keys: Keys) {
  const secret = keys.find(({ name }) => name === 'data-key')?.value.trim() ?? null
  if (!isWholeSecret(secret) || !(await fitsDatabase(secret))) return false
  replaceDataKey(secret)
  return true
}

/** Without its key, the data would be set aside in clear, or be backed up with a useless one. */
async function mendDataKey(keys: Keys) {
  if ((await hasDatabase()) && (await dataKeyProblem())) await adoptDataKey(keys)
}

/** This site's present secret stays, since the backup's may have been replaced after a leak. */
async function withPresentSecret(keys: Keys) {
  const present = async (name: string) =>
    (await readFile(dataPath(name), 'utf8').catch(() => '')).trim()
  const files = new Map(keys.map(({ name, value }) => [name, value]))
  const isSameSite = files.get('data-key')?.trim() === (await present('data-key'))
  const secret = await present('session-secret')
  return isSameSite && isWholeSecret(secret) ? files.set('session-secret', secret) : files
}

function replaceData<Result>(source: BackupSource, finish: Finish<Result>) {
  return withTempDir(dataPath(), async (tempDir) => {
    const database = join(tempDir, 'app.db')
    const { keys: backedUp } = await inspectBackup(source, database)
    const migrations = await migrateCopy(database)
    // The database may be too damaged to say whose key it has.
    await mendDataKey(backedUp).catch(() => null)
    const keys = await withPresentSecret(backedUp)
    for (const [name, value] of keys) {
      await writeFile(join(tempDir, name), value, { mode: 0o600, flush: true })
    }
    const keptIn = await keepReplacedData(tempDir)

    // The old write-ahead log would otherwise be replayed into the restored file.
    for (const name of DATABASE_FILES) await rm(dataPath(name), { force: true })
    for (const name of ['app.db', ...keys.keys()]) await rename(join(tempDir, name), dataPath(name))
    await syncToDisk(dataPath())
    // Nothing is pending by now, but this turns the write-ahead log on.
    await migrate()
    const hasCopy = existsSync(join(restoreMarker(), 'app.db'))
    const result = await finish({ replacedCopy: hasCopy ? restoreMarker() : null, migrations })
    // In one step, so that no later run finds half of it.
    await rename(restoreMarker(), join(tempDir, 'finished'))
    await syncToDisk(dataPath())
    return { result, keptIn }
  })
}

/** Replaces the database and its keys. `keptIn` is where any data that it replaced was put. */
export async function restoreBackup<Result>(source: BackupSource, finish: Finish<Result>) {
  const isNewFolder = !existsSync(dataPath())
  ensureDataDir()
  await lockDataDirExclusive()
  // A run that was killed leaves copies in clear, which also take the room that this one needs.
  await removeLeftoverTempDirs()
  return replaceData(source, finish).catch(async (error: unknown) => {
    if (isNewFolder) await rm(dataPath(), { recursive: true, force: true })
    throw error
  })
}

/** The key never changes, so even an old backup mends a lost one, and no newer data is lost. */
export async function restoreDataKey(source: BackupSource) {
  await requireDatabase()
  await lockDataDirExclusive()
  requireFinishedRestore()
  const { keys } = await withTempDir(dataPath(), (dir) =>
    inspectBackup(source, join(dir, 'app.db')),
  )
  if (!(await adoptDataKey(keys))) {
    throw new OperatorError(
      `Nothing was changed: the key in ${source.file} is not this database's. Try another backup.`,
    )
  }
}
