import { existsSync } from 'node:fs'
import { mkdtemp, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { databaseFile } from '../db/connection.server'
import { dataPath } from '../storage/data-dir.server'
import { lockDataDirExclusive, restoreMarker } from '../storage/data-lock.server'
import { createBackup } from './create.server'
import { syncFolder, withTempDir } from './folder.server'
import { KEY_FILES } from './format.server'
import { inspectBackup } from './inspect.server'

const DATABASE_FILES = ['app.db', 'app.db-wal', 'app.db-shm']

/** Data that is too damaged to back up may still be worth salvaging, so it is kept as it is. */
async function moveAside() {
  const folder = await mkdtemp(dataPath('replaced-'))
  for (const name of [...DATABASE_FILES, ...KEY_FILES]) {
    if (existsSync(dataPath(name))) await rename(dataPath(name), join(folder, name))
  }
  return folder
}

/** Replaces the database and its keys. Returns where the data that it replaced was put. */
export async function restoreBackup(file: string) {
  await lockDataDirExclusive()
  return withTempDir(dataPath(), async (tempDir) => {
    const { keys, leads } = await inspectBackup(file, join(tempDir, 'app.db'))
    for (const { name, value } of keys) {
      await writeFile(join(tempDir, name), value, { mode: 0o600, flush: true })
    }
    const hasData = existsSync(databaseFile())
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
