import { existsSync } from 'node:fs'
import { migrationState } from '../db/migration-state.server'
import { checkIntegrity, withDatabase } from '../db/open-database.server'
import { asOperatorError, OperatorError } from '../logging/operator-error'
import { KEY_FILES, KEYS_TABLE, unpack, type BackupSource } from './backup-format.server'

function extractKeys(database: string) {
  return withDatabase(database, async (client) => {
    await checkIntegrity(client)
    await migrationState(client, 'The backup')
    const { rows } = await client.execute(`SELECT name, value FROM ${KEYS_TABLE}`)
    const keys = rows
      .map(({ name, value }) => ({ name: String(name), value: String(value) }))
      .filter(({ name }) => KEY_FILES.includes(name))
    if (!keys.some(({ name }) => name === 'data-key')) throw new Error('it has no data key')
    await client.executeMultiple(`PRAGMA secure_delete = ON; DROP TABLE ${KEYS_TABLE}`)
    const leads = Number((await client.execute('SELECT count(*) FROM leads')).rows[0]?.[0])
    return { keys, leads }
  })
}

/** Unpacks a backup into a database that is ready to use, or says why it cannot be trusted. */
export async function inspectBackup(source: BackupSource, database: string) {
  const { file } = source
  if (!existsSync(file)) throw new OperatorError(`There is no file ${file}.`)
  try {
    await unpack(source, database)
    return await extractKeys(database)
  } catch (error) {
    const isSystemError = error instanceof Error && 'syscall' in error
    const problem = isSystemError ? 'could not be unpacked' : 'is damaged or is not a backup'
    throw asOperatorError(error, `Nothing was changed: ${file} ${problem}`)
  }
}
