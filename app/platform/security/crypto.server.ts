import * as crypto from 'node:crypto'
import { once } from '../once'
import { dataKey } from '../storage/data-dir.server'

export const subkeyOf = (key: Buffer, use: string) =>
  Buffer.from(crypto.hkdfSync('sha256', key, '', use, 32))

const encryptionKey = once(() => subkeyOf(dataKey(), 'encryption'))

export const CIPHER = 'aes-256-gcm'
export const TOKEN_BYTES = 20
const IV_BYTES = 12
const TAG_BYTES = 16

/** In lower-case hex so that it survives the redirect to a lower-case path. */
export const randomToken = () => crypto.randomBytes(TOKEN_BYTES).toString('hex')

export const sha256 = (value: string) => crypto.createHash('sha256').update(value).digest('hex')

export function keyedHashWith(key: Buffer) {
  const hashKey = subkeyOf(key, 'keyed hash')
  return (value: string) => crypto.createHmac('sha256', hashKey).update(value).digest('hex')
}

const ownKeyedHash = once(() => keyedHashWith(dataKey()))

/** For guessable values, such as an email, whose plain hash could be brute-forced. */
export const keyedHash = (value: string) => ownKeyedHash()(value)

export const secretsMatch = (given: string, expected: string) =>
  crypto.timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)))

const keyWith = (secret?: string) =>
  secret ? crypto.createHmac('sha256', encryptionKey()).update(secret).digest() : encryptionKey()

/** With a `secret`, decrypting needs that as well as the data key. */
export function encrypt(plaintext: string, secret?: string) {
  const iv = crypto.randomBytes(IV_BYTES)
  const cipher = crypto.createCipheriv(CIPHER, keyWith(secret), iv)
  const body = Buffer.concat([cipher.update(plaintext, 'utf8'), cipher.final()])
  return Buffer.concat([iv, cipher.getAuthTag(), body]).toString('base64')
}

function decryptUnder(key: Buffer, ciphertext: string) {
  const bytes = Buffer.from(ciphertext, 'base64')
  const iv = bytes.subarray(0, IV_BYTES)
  const decipher = crypto.createDecipheriv(CIPHER, key, iv)
  decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES))
  const body = bytes.subarray(IV_BYTES + TAG_BYTES)
  return Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8')
}

export const decrypt = (ciphertext: string, secret?: string) =>
  decryptUnder(keyWith(secret), ciphertext)

/** Null unless this is the data key that encrypted the text. */
export function decryptWithKey(candidate: Buffer, ciphertext: string) {
  try {
    return decryptUnder(subkeyOf(candidate, 'encryption'), ciphertext)
  } catch {
    return null
  }
}
