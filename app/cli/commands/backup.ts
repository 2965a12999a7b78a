import { resolve } from 'node:path'
import { createBackup } from '~/platform/backup/create.server'
import { listBackups, pruneBackups } from '~/platform/backup/folder.server'
import { OperatorError } from '~/platform/logging/operator-error'
import { lockDataDirShared } from '~/platform/storage/data-lock.server'

/** Prints paths and nothing else, so that a script can pass them on. */
export async function run([target, ...extra]: string[]) {
  if (extra.length > 0 || (target?.startsWith('-') && target !== '--list')) {
    throw new OperatorError('Give one file, --list, or nothing. See: rampart backup --help')
  }
  if (target === '--list') {
    for (const { file } of await listBackups()) console.log(file)
    return
  }
  await lockDataDirShared()
  console.log(await createBackup('routine', target ? resolve(target) : undefined))
  await pruneBackups()
}
