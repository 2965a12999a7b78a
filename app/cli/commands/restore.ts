import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { withTempDir } from '~/platform/backup/folder.server'
import { inspectBackup } from '~/platform/backup/inspect.server'
import { restoreBackup } from '~/platform/backup/restore.server'
import { asOperatorError, OperatorError } from '~/platform/logging/operator-error'
import { dataPath } from '~/platform/storage/data-dir.server'
import { plural } from '~/platform/text'

async function check(file: string) {
  // In the image only DATA_DIR is writable.
  const parent = existsSync(dataPath()) ? dataPath() : tmpdir()
  const { leads } = await withTempDir(parent, (dir) => inspectBackup(file, join(dir, 'app.db')))
  console.log(`The backup is sound and holds ${plural(leads, 'lead')}.`)
}

async function restore(file: string) {
  const { leads, replaced } = await restoreBackup(file)
  console.log(`Restored ${plural(leads, 'lead')} into ${dataPath()}.`)
  if (replaced) console.log(`The data that it replaced is in ${replaced}`)
}

export async function run(args: string[]) {
  const [file, ...extra] = args.filter((arg) => arg !== '--check')
  if (!file || file.startsWith('-') || extra.length > 0) {
    throw new OperatorError('Name one backup file. To see them: rampart backup --list')
  }
  await (args.includes('--check') ? check : restore)(resolve(file)).catch((error: unknown) => {
    throw asOperatorError(error, 'The restore did not finish')
  })
}
