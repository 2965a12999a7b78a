import { createReadStream, createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'

// A backup is a gzipped SQLite file. The gzip checksum catches the damage that SQLite's own check
// cannot see, such as a changed letter in an email.

/** The one table that a backup adds to the database: the files of DATA_DIR named below. */
export const KEYS_TABLE = '_backup_keys'

export const KEY_FILES = ['data-key', 'session-secret']

const ownerOnly = (file: string) => createWriteStream(file, { mode: 0o600, flush: true })

export const pack = (database: string, file: string) =>
  pipeline(createReadStream(database), createGzip(), ownerOnly(file))

export const unpack = (file: string, database: string) =>
  pipeline(createReadStream(file), createGunzip(), ownerOnly(database))
