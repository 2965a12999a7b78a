import { createReadStream, existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { parseArgs } from 'node:util'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import type { BackupSource } from '~/platform/backup/backup-format.server'
import { inspectBackup } from '~/platform/backup/inspect.server'
import { restoreBackup, restoreDataKey } from '~/platform/backup/restore-backup.server'
import { db } from '~/platform/db/client.server'
import { asOperatorError, OperatorError } from '~/platform/logging/operator-error'
import { dataPath } from '~/platform/storage/data-dir.server'
import { withTempDir } from '~/platform/storage/temp-dir.server'
import { plural } from '~/platform/text'
import { reapplyAfterRestore } from '../restore/reapply.server'
import { linesOf } from '../restore/restore-outcome'

async function check(source: BackupSource) {
  // In the image only DATA_DIR is writable.
  const parent = existsSync(dataPath()) ? dataPath() : tmpdir()
  const { leads } = await withTempDir(parent, (dir) => inspectBackup(source, join(dir, 'app.db')))
  console.log(`The backup is sound and holds ${plural(leads, 'lead')}.`)
}

async function restoreKey(source: BackupSource) {
  await restoreDataKey(source)
  console.log(`Restored ${dataPath('data-key')}. The database is unchanged.`)
}

async function restore(source: BackupSource, asTaken: boolean) {
  if (!process.env.DATA_DIR?.trim() && !existsSync(dataPath())) {
    throw new OperatorError(`There is no folder ${dataPath()}. Set DATA_DIR, or make that folder.`)
  }
  const { result, keptIn } = await restoreBackup(source, (swap) =>
    reapplyAfterRestore(swap, asTaken),
  )
  console.log(`Restored ${plural(await db().lead.count(), 'lead')} into ${dataPath()}.`)
  console.log('Everyone is signed out, and one-time links have ended.')
  for (const line of linesOf(result)) console.log(line)
  if (keptIn) console.log(`The data that it replaced is in ${keptIn}`)
}

function parse(args: string[]) {
  const options = {
    check: { type: 'boolean' },
    'key-only': { type: 'boolean' },
    'as-taken': { type: 'boolean' },
    identity: { type: 'string', short: 'i' },
  } as const
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch {
    throw new OperatorError('An option is unknown or has no value. See: rampart restore --help')
  }
}

const readIdentity = (file: string) =>
  buffer(file === '-' ? process.stdin : createReadStream(file)).then(
    legacyHookDecode,
    (error: unknown) => {
      throw asOperatorError(error, 'Nothing was changed: the identity file cannot be read')
    },
  )

export async function run(args: string[]) {
  const { values, positionals } = parse(args)
  const [file, ...extra] = positionals
  if (!file || extra.length > 0) {
    throw new OperatorError('Name one backup file. To see them: rampart backup --list')
  }
  if (values.identity?.startsWith('AGE-SECRET-KEY-')) {
    throw new OperatorError('--identity takes the name of a file, or - for standard input.')
  }
  const identity = values.identity ? await readIdentity(values.identity) : undefined
  const change = values['key-only'] ? restoreKey : restore
  const source = { file: resolve(file), identity }
  await (values.check ? check(source) : change(source, values['as-taken'] ?? false)).catch(
    (error: unknown) => {
      throw asOperatorError(error, 'The restore did not finish')
    },
  )
}
