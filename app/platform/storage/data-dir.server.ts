import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { asOperatorError, OperatorError } from '../logging/operator-error'
import { once } from '../once'
import { settings } from '../settings/settings.server'

export const dataPath = (...parts: string[]) => join(settings().DATA_DIR, ...parts)

export function ensureDataDir() {
  const folder = dataPath()
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
  } catch (error) {
    throw new OperatorError(`Bad setting: DATA_DIR cannot be created (${String(error)}).`)
  }
}

/** The text of a small file in DATA_DIR, or null if there is none. */
export function readDataFile(name: string) {
  const file = dataPath(name)
  try {
    return existsSync(file) ? readFileSync(file, 'utf8').trim() : null
  } catch (error) {
    throw asOperatorError(error, `${file} cannot be read. Give it to the site's user`)
  }
}

export function writeDataFile(name: string, text: string) {
  const file = dataPath(name)
  try {
    // Write, then rename: a crash must not leave half a key behind.
    writeFileSync(`${file}.new`, text, { mode: 0o600, flush: true })
    renameSync(`${file}.new`, file)
  } catch (error) {
    throw asOperatorError(error, 'Bad setting: DATA_DIR must be writable')
  }
}

export const newSecret = () => randomBytes(32).toString('hex')

export const isWholeSecret = (text: string | null): text is string =>
  /^[0-9a-f]{64}$/i.test(text ?? '')

/** Only `prepareData` makes a secret, since only it knows whether the site is new. */
function storedSecret(name: string) {
  const secret = readDataFile(name)
  if (!secret) throw new OperatorError(`${dataPath(name)} is missing. See: rampart doctor`)
  return secret
}

/** Signs cookies. The first signs; all of them verify. */
export const sessionSecrets = once(
  () => settings().SESSION_SECRET ?? [storedSecret('session-secret')],
)

/** Encrypts stored secrets. It is separate from SESSION_SECRET, so rotating that loses nothing. */
export const dataKey = once(() => Buffer.from(storedSecret('data-key'), 'hex'))
