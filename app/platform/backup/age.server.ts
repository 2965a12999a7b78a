// The library is imported on use, since the server leaves scheduled backups to a child process.
import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { ReadableStream as NodeReadableStream } from 'node:stream/web'
import { OperatorError } from '../logging/operator-error'

type Bytes = AsyncIterable<Uint8Array>

const MAGIC = 'age-encryption.org/'

// These are one class at run time, which TypeScript's DOM and Node libraries describe differently.
const toWeb = (bytes: Bytes) => NodeReadableStream.from(bytes) as ReadableStream<Uint8Array>
const fromWeb = (stream: ReadableStream<Uint8Array>) => stream as NodeReadableStream<Uint8Array>

/** By its first bytes, since a copy may have any name. */
export const isEncrypted = async (file: string) =>
  String(await buffer(createReadStream(file, { end: MAGIC.length - 1 }))) === MAGIC

/** A step for `pipeline`. */
export const encryptTo = (recipients: string[]) =>
  async function* (plain: Bytes) {
    const encrypter = new (await import('age-encryption')).Encrypter()
    for (const recipient of recipients) encrypter.addRecipient(recipient)
    yield* fromWeb(await encrypter.encrypt(toWeb(plain)))
  }

async function decrypterFor(identityText: string) {
  const decrypter = new (await import('age-encryption')).Decrypter()
  const keys = identityText.match(/^\s*AGE-SECRET-KEY-\S+/gm) ?? []
  if (keys.length === 0) {
    throw new OperatorError(
      'Nothing was changed: the identity has no line that starts with AGE-SECRET-KEY-. ' +
        'Give the file that rampart backup-key or age-keygen wrote, with no passphrase, and not the public key.',
    )
  }
  try {
    for (const key of keys) decrypter.addIdentity(key.trim())
  } catch {
    // The library's message would quote the secret.
    throw new OperatorError('Nothing was changed: a key in the identity is mistyped or cut short.')
  }
  return decrypter
}

/** A step for `pipeline`. `identityText` is the content of an identity file. */
export async function decryptWith(identityText: string) {
  const decrypter = await decrypterFor(identityText)
  return async function* (encrypted: Bytes) {
    try {
      yield* fromWeb(await decrypter.decrypt(toWeb(encrypted)))
    } catch (error) {
      if (error instanceof Error && 'syscall' in error) throw error
      if (!String(error).includes('no identity matched')) {
        throw new Error('it was cut short or changed after it was encrypted', { cause: error })
      }
      throw new OperatorError(
        'Nothing was changed: this backup was not encrypted to that identity. ' +
          'Use one whose public key was in BACKUP_AGE_RECIPIENTS when it was taken.',
      )
    }
  }
}
