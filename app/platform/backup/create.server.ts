import { existsSync } from 'node:fs'
import { readFile, rename } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Client } from '@libsql/client'
import { checkIntegrity, databaseFile, withDatabase } from '../db/open-database.server'
import { asOperatorError, OperatorError } from '../logging/operator-error'
import { dataPath } from '../storage/data-dir.server'
import { withTempDir } from '../storage/temp-dir.server'
import { recipientsOfNewBackup } from './age-recipients.server'
import { KEY_FILES, KEYS_TABLE, pack } from './backup-format.server'
import { newBackupPath, syncToDisk, type BackupReason } from './folder.server'

async function addKeys(copy: Client) {
  await copy.execute(`CREATE TABLE ${KEYS_TABLE} (name TEXT PRIMARY KEY, value TEXT NOT NULL)`)
  for (const name of KEY_FILES) {
    // There is no such file while SESSION_SECRET is set.
    if (name === 'session-secret' && !existsSync(dataPath(name))) continue
    const value = await readFile(dataPath(name), 'utf8')
    await copy.execute(`INSERT INTO ${KEYS_TABLE} VALUES (?, ?)`, [name, value])
  }
}

async function snapshot(copy: string) {
  await withDatabase(databaseFile(), (live) => live.execute('VACUUM INTO ?', [copy]))
  await withDatabase(copy, async (client) => {
    await addKeys(client)
    await checkIntegrity(client)
  })
}

/**
 * Snapshots the database while others go on writing to it, and writes the file atomically. This
 * blocks the event loop, so the server runs it in a child process.
 */
export async function createBackup(reason: BackupReason, file = newBackupPath(reason)) {
  const recipients = recipientsOfNewBackup()
  if (existsSync(file)) throw new OperatorError(`${file} exists already. Name a new file.`)
  try {
    await withTempDir(dirname(file), async (tempDir) => {
      const packed = join(tempDir, 'backup')
      // A copy in clear stays beside the original. Otherwise a full data disk need not stop a backup.
      await withTempDir(recipients ? dataPath() : tempDir, async (copyDir) => {
        const copy = join(copyDir, 'app.db')
        await snapshot(copy)
        await pack(copy, packed, recipients)
      })
      await rename(packed, file)
    })
    await syncToDisk(dirname(file))
    return file
  } catch (error) {
    throw asOperatorError(error, `No backup could be written to ${dirname(file)}`)
  }
}
