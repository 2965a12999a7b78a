import { existsSync } from 'node:fs'
import { mkdtemp, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { OperatorError } from '../logging/operator-error'
import { fitsDatabase, replaceDataKey } from '../security/data-key.server'
import { dataPath, ensureDataDir, isWholeSecret } from '../storage/data-dir.server'
import {
  lockDataDirExclusive,
  requireFinishedRestore,
  restoreMarker,
} from '../storage/data-lock.server'
import { hasDatabase, requireDatabase } from '../storage/site-data.server'
import { withTempDir } from '../storage/temp-dir.server'
import { createBackup } from './create.server'
import { syncFolder } from './folder.server'
import { KEY_FILES, type BackupSource } from './format.server'
import { inspectBackup } from './inspect.server'
import { recipientsOfNewBackup } from './recipients.server'

const DATABASE_FILES = ['app.db', 'app.db-wal', 'app.db-shm']

/** Data that is too damaged to back up may still be worth salvaging, so it is kept as it is. */
async function moveAside() {
  const folder = await mkdtemp(dataPath('replaced-'))
  for (const name of [...DATABASE_FILES, ...KEY_FILES]) {
    if (existsSync(dataPath(name))) await rename(dataPath(name), join(folder, name))
  }
  return folder
}

function replaceData(source: BackupSource) {
  return withTempDir(dataPath(), async (tempDir) => {
    const { keys, leads } = await inspectBackup(source, join(tempDir, 'app.db'))
    for (const { name, value } of keys) {
      await writeFile(join(tempDir, name), value, { mode: 0o600, flush: true })
    }
    // A file that cannot be read is data too.
    const hasData = await hasDatabase().catch(() => true)
    // A bad setting is no reason to set the data aside in clear.
    if (hasData) recipientsOfNewBackup()
    let replaced = hasData ? await createBackup('before-restore').catch(() => null) : null

    await writeFile(restoreMarker(), '', { flush: true })
    await syncFolder(dataPath())
    if (hasData) replaced ??= await moveAside()
    // The old write-ahead log would otherwise be replayed into the restored file.
    for (const name of DATABASE_FILES) await rm(dataPath(name), { force: true })
    for (const name of ['app.db', ...keys.map((key) => key.name)]) {
      await rename(join(tempDir, name), dataPath(name))
    }
    await syncFolder(dataPath())
    await rm(restoreMarker())
    return { leads, replaced }
  })
}

/** Replaces the database and its keys. Returns where the data that it replaced was put. */
export async function restoreBackup(source: BackupSource) {
  const isNewFolder = !existsSync(dataPath())
  ensureDataDir()
  await lockDataDirExclusive()
  return replaceData(source).catch(async (error: unknown) => {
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
  const secret = keys.find(({ name }) => name === 'data-key')?.value.trim() ?? null
  if (!isWholeSecret(secret) || !(await fitsDatabase(secret))) {
    throw new OperatorError(
      `Nothing was changed: the key in ${source.file} is not this database's. Try another backup.`,
    )
  }
  replaceDataKey(secret)
}
