import { existsSync } from 'node:fs'
import { readFile, rename } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Client } from '@libsql/client'
import { checkIntegrity, databaseFile, withDatabase } from '../db/connection.server'
import { asOperatorError, OperatorError } from '../logging/operator-error'
import { dataPath } from '../storage/data-dir.server'
import { newBackupPath, syncFolder, withTempDir, type BackupReason } from './folder.server'
import { KEY_FILES, KEYS_TABLE, pack } from './format.server'

async function addKeys(copy: Client) {
  await copy.execute(`CREATE TABLE ${KEYS_TABLE} (name TEXT PRIMARY KEY, value TEXT NOT NULL)`)
  for (const name of KEY_FILES) {
    // There is no such file while SESSION_SECRET is set.
    if (name === 'session-secret' && !existsSync(dataPath(name))) continue
    const value = await readFile(dataPath(name), 'utf8')
    await copy.execute(`INSERT INTO ${KEYS_TABLE} VALUES (?, ?)`, [name, value])
  }
}

/**
 * Snapshots the database while others go on writing to it, and writes the file atomically. This
 * blocks the event loop, so the server runs it in a child process.
 */
export async function createBackup(reason: BackupReason, file = newBackupPath(reason)) {
  if (!existsSync(databaseFile())) {
    throw new OperatorError(`There is no database at ${databaseFile()}. Check DATA_DIR.`)
  }
  if (existsSync(file)) throw new OperatorError(`${file} exists already. Name a new file.`)
  try {
    await withTempDir(dirname(file), async (tempDir) => {
      const copy = join(tempDir, 'app.db')
      await withDatabase(databaseFile(), (live) => live.execute('VACUUM INTO ?', [copy]))
      await withDatabase(copy, async (client) => {
        await addKeys(client)
        await checkIntegrity(client)
      })
      await pack(copy, `${copy}.gz`)
      await rename(`${copy}.gz`, file)
    })
    await syncFolder(dirname(file))
    return file
  } catch (error) {
    throw asOperatorError(error, `No backup could be written to ${dirname(file)}`)
  }
}
