// Tells a new site from one that has lost a file, so that nothing is made afresh in silence.
import { existsSync, statSync } from 'node:fs'
import { allBackups } from '../backup/folder.server'
import { migrate } from '../db/apply-migrations.server'
import { hasLedger } from '../db/migration-state.server'
import { databaseFile, withDatabase } from '../db/open-database.server'
import { withWriteLock } from '../db/write-lock.server'
import { log } from '../logging/log.server'
import { asOperatorError, OperatorError } from '../logging/operator-error'
import { checkDataKey, dependsOnKey, recordDataKey } from '../security/data-key.server'
import { settings } from '../settings/settings.server'
import { dataPath, newSecret, readDataFile, writeDataFile } from './data-dir.server'
import { lockDataDirShared, requireFinishedRestore } from './data-lock.server'

export async function hasDatabase() {
  try {
    // Opening a file that is missing would create it, and an empty one would lose its log.
    if (!existsSync(databaseFile()) || statSync(databaseFile()).size === 0) return false
    return await withDatabase(databaseFile(), hasLedger)
  } catch (error) {
    throw asOperatorError(error, `The database ${databaseFile()} cannot be used`)
  }
}

/** For a folder with no database: throws if there are signs that it had one. */
export async function refuseIfDatabaseIsLost() {
  requireFinishedRestore()
  const hasKeys = ['data-key', 'session-secret'].some((name) => existsSync(dataPath(name)))
  const hasBackups = (await allBackups().catch(() => [])).length > 0
  if (!hasKeys && !hasBackups) return
  const sign = hasBackups ? `${settings().BACKUP_DIR} holds backups` : 'its keys are there'
  throw new OperatorError(
    `The database ${databaseFile()} is missing or empty, though ${sign}. ` +
      'Check DATA_DIR and its volume, put the file back, or run: rampart restore <backup>. ' +
      'To begin again with no data, run: rampart migrate --start-empty',
  )
}

export const noSiteHere = () =>
  new OperatorError(
    `There is no site in ${dataPath()}. Set DATA_DIR as it is set for the server. ` +
      'To make a new site there, run: rampart migrate',
  )

export async function requireDatabase() {
  if (await hasDatabase()) return
  await refuseIfDatabaseIsLost()
  throw noSiteHere()
}

/** For a command that works on a site that exists. Where there is none, it makes nothing. */
export async function openData() {
  await requireDatabase()
  await lockDataDirShared()
  await checkDataKey()
}

export function checkSessionSecret() {
  const secret = settings().SESSION_SECRET ? null : readDataFile('session-secret')
  if (secret === null || secret.length >= 16) return
  throw new OperatorError(
    `${dataPath('session-secret')} is empty or damaged. Delete it, and the next start makes a new one. ` +
      'That ends unfinished orders, and signs nobody out.',
  )
}

async function createOrUpgrade(startEmpty: boolean) {
  checkSessionSecret()
  const isNew = !(await hasDatabase())
  if (isNew && !startEmpty) await refuseIfDatabaseIsLost()
  if (!isNew && startEmpty) {
    throw new OperatorError(`${databaseFile()} holds a site, so nothing was changed.`)
  }

  // The database comes before the keys, so a first start that is killed never looks like a loss.
  const first = isNew ? await migrate() : []
  if (isNew) log().warn(`There was no database in ${dataPath()}, so a new, empty one was made`)
  const isUnused = !(await dependsOnKey())
  if (isUnused && !readDataFile('data-key')) writeDataFile('data-key', newSecret())
  await checkDataKey()
  if (!settings().SESSION_SECRET && readDataFile('session-secret') === null) {
    writeDataFile('session-secret', newSecret())
    if (!isUnused) log().warn('There was no session-secret: a new one ends unfinished orders')
  }

  const migrations = isNew ? first : await migrate()
  await recordDataKey()
  return migrations
}

/** Makes a new site, or checks one that exists and brings it up to date. Returns its migrations. */
export async function prepareData({ startEmpty = false }) {
  await lockDataDirShared()
  // Throughout, so that two processes that start together do not each make a key.
  return withWriteLock(() => createOrUpgrade(startEmpty))
}
