import { existsSync } from 'node:fs'
import { readFile, rename } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Client } from '@libsql/client'
import { checkIntegrity, databaseFile, withDatabase } from '../db/connection.server'
import { asOperatorError, OperatorError } from '../logging/operator-error'
import { dataPath } from '../storage/data-dir.server'
import { newBackupPath, syncFolder, withScratch, type Occasion } from './folder.server'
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
 * Copies the database as of one moment, while others go on writing to it. The file appears whole
 * or not at all. This blocks its process, so a serving one runs it through the command line.
 */
export async function createBackup(occasion: Occasion, file = newBackupPath(occasion)) {
  if (!existsSync(databaseFile())) {
    throw new OperatorError(`There is no database at ${databaseFile()}. Check DATA_DIR.`)
  }
  if (existsSync(file)) throw new OperatorError(`${file} exists already. Name a new file.`)
  try {
    await withScratch(dirname(file), async (scratch) => {
      const copy = join(scratch, 'app.db')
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
