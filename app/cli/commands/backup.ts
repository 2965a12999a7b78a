import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { createBackup } from '~/platform/backup/create.server'
import { allBackups, pruneBackups } from '~/platform/backup/folder.server'
import { OperatorError } from '~/platform/logging/operator-error'
import { settings } from '~/platform/settings/settings.server'
import { dataPath } from '~/platform/storage/data-dir.server'
import { noSiteHere, openData } from '~/platform/storage/site-data.server'

async function list() {
  const backups = await allBackups()
  for (const { file } of backups) console.log(file)
  if (backups.length > 0) return
  if (!existsSync(dataPath())) throw noSiteHere()
  console.error(`There are no backups in ${settings().BACKUP_DIR}.`)
}

/** Prints paths and nothing else, so that a script can pass them on. */
export async function run([target, ...extra]: string[]) {
  if (extra.length > 0 || (target?.startsWith('-') && target !== '--list')) {
    throw new OperatorError('Give one file, --list, or nothing. See: rampart backup --help')
  }
  if (target === '--list') return list()
  await openData()
  console.log(await createBackup('routine', target ? resolve(target) : undefined))
  await pruneBackups()
}
