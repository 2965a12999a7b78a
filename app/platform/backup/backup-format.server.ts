import { createReadStream, createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { OperatorError } from '../logging/operator-error'
import { decryptWith, encryptTo, isEncrypted } from './age.server'

// A backup is a gzipped SQLite file, which may then be encrypted with age. The gzip checksum catches
// the damage that SQLite's own check cannot see, such as a changed letter in an email.

/** The one table that a backup adds to the database: the files of DATA_DIR named below. */
export const KEYS_TABLE = '_backup_keys'

export const KEY_FILES = ['data-key', 'session-secret']

/** `identity` is the text of an age identity file. */
export type BackupSource = { file: string; identity?: string }

const ownerOnly = (file: string) => createWriteStream(file, { mode: 0o600, flush: true })

export const pack = (database: string, file: string, recipients: string[] | null) =>
  recipients
    ? pipeline(createReadStream(database), createGzip(), encryptTo(recipients), ownerOnly(file))
    : pipeline(createReadStream(database), createGzip(), ownerOnly(file))

export async function unpack({ file, identity }: BackupSource, database: string) {
  if (!(await isEncrypted(file))) {
    return pipeline(createReadStream(file), createGunzip(), ownerOnly(database))
  }
  if (identity === undefined) {
    throw new OperatorError(
      `Nothing was changed: ${file} is encrypted. Name its secret key with: --identity <file>`,
    )
  }
  const decrypt = await decryptWith(identity)
  return pipeline(createReadStream(file), decrypt, createGunzip(), ownerOnly(database))
}
