// Whether data-key belongs to the database. SQLite's `user_version` holds 31 bits of a hash of the
// key: enough to catch a mix-up, and it goes into every backup.
import { existsSync, renameSync } from 'node:fs'
import type { Client } from '@libsql/client'
import { databaseFile, withDatabase } from '../db/open-database.server'
import { withWriteLock } from '../db/write-lock.server'
import { OperatorError } from '../logging/operator-error'
import {
  dataKey,
  dataPath,
  isWholeSecret,
  readDataFile,
  writeDataFile,
} from '../storage/data-dir.server'
import { decryptWithKey, subkeyOf } from './crypto.server'

const NOT_RECORDED = 0

const checkValueOf = (key: Buffer) => subkeyOf(key, 'key check').readUInt32BE() >>> 1 || 1

const firstValue = async (client: Client, sql: string) =>
  Number((await client.execute(sql)).rows[0]?.[0])

const recordedValue = (client: Client) => firstValue(client, 'PRAGMA user_version')

/** False only for a database that no server has used. */
export const dependsOnKey = () =>
  withDatabase(databaseFile(), async (client) => {
    const hasRows = ['leads', 'users', 'outbox', 'suppressions']
      .map((table) => `EXISTS (SELECT 1 FROM ${table})`)
      .join(' OR ')
    if ((await recordedValue(client)) !== NOT_RECORDED) return true
    return (await firstValue(client, `SELECT ${hasRows}`)) === 1
  })

export const fitsDatabase = (secret: string, file = databaseFile()) =>
  withDatabase(file, async (client) => {
    const key = Buffer.from(secret, 'hex')
    const recorded = await recordedValue(client)
    if (recorded !== NOT_RECORDED) return recorded === checkValueOf(key)
    // An earlier release recorded nothing, so try the key on what it encrypted.
    const { rows } = await client.execute(`
      SELECT * FROM (SELECT totp_seed FROM users WHERE totp_seed IS NOT NULL LIMIT 100) UNION ALL
      SELECT * FROM (SELECT body FROM outbox WHERE status = 'waiting' AND body IS NOT NULL LIMIT 100)`)
    return rows.length === 0 || rows.some((row) => decryptWithKey(key, String(row[0])) !== null)
  })

/** What is wrong with the file, or null. */
export async function dataKeyProblem() {
  const secret = readDataFile('data-key')
  if (secret === null) return 'is missing'
  if (!isWholeSecret(secret)) return 'is empty or damaged'
  return (await fitsDatabase(secret)) ? null : 'belongs to another database'
}

export async function checkDataKey() {
  const problem = await dataKeyProblem()
  if (!problem) return
  throw new OperatorError(
    `${dataPath('data-key')} ${problem}. Put the right file back, or take it from any backup ` +
      'with: rampart restore <backup> --key-only. If no copy is left, see: rampart reset-key',
  )
}

export const recordDataKey = () =>
  withDatabase(databaseFile(), async (client) => {
    const value = checkValueOf(dataKey())
    if ((await recordedValue(client)) === value) return
    await withWriteLock(() => client.execute(`PRAGMA user_version = ${value}`))
  })

/** The file that it replaces is kept, since that may be another site's only copy. */
export function replaceDataKey(secret: string) {
  const file = dataPath('data-key')
  if (existsSync(file) && readDataFile('data-key') !== secret) {
    renameSync(file, `${file}.replaced-${Date.now()}`)
  }
  writeDataFile('data-key', secret)
}
