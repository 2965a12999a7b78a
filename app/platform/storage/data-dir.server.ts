import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { OperatorError } from '../logging/operator-error'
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

function storedSecret(name: string) {
  const file = dataPath(name)
  try {
    if (!existsSync(file)) {
      ensureDataDir()
      // Write, then rename: a crash must not leave half a key behind.
      writeFileSync(`${file}.new`, randomBytes(32).toString('hex'), { mode: 0o600, flush: true })
      renameSync(`${file}.new`, file)
    }
    return readFileSync(file, 'utf8').trim()
  } catch (error) {
    if (error instanceof OperatorError) throw error
    throw new OperatorError(`Bad setting: DATA_DIR must be writable (${String(error)}).`)
  }
}

/** Signs cookies. The first signs; all of them verify. */
export const sessionSecrets = once(
  () => settings().SESSION_SECRET ?? [storedSecret('session-secret')],
)

/** Encrypts stored secrets. It is separate from SESSION_SECRET, so rotating that loses nothing. */
export const dataKey = once(() => Buffer.from(storedSecret('data-key'), 'hex'))
