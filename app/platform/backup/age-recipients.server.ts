import { rmSync } from 'node:fs'
import { sep } from 'node:path'
import { fromBech32 } from '@exodus/bytes/bech32.js'
import { OperatorError } from '../logging/operator-error'
import { isHttps, settings } from '../settings/settings.server'
import { dataPath, readDataFile, writeDataFile } from '../storage/data-dir.server'

/** The kinds that need no plugin: X25519, post-quantum, and the two for hardware keys. */
const PREFIXES = ['age', 'age1pq', 'age1tag', 'age1tagpq']

/** The age library checks a key too, but the server does not load that to start. */
function isRecipient(key: string) {
  try {
    const { prefix, bytes } = fromBech32(key, key.length)
    return PREFIXES.includes(prefix) && (prefix !== 'age' || bytes.length === 32)
  } catch {
    return false
  }
}

/** The keys to encrypt backups to, if any. Throws if the settings cannot keep that promise. */
export function backupRecipients() {
  const { BACKUP_AGE_RECIPIENTS: keys, BACKUP_DIR, DATA_DIR } = settings()
  if (!keys && isHttps()) {
    throw new OperatorError(
      'Bad setting: BACKUP_AGE_RECIPIENTS must be set when APP_URL is https, so that backups are encrypted. Make a key with: rampart backup-key',
    )
  }
  if (!keys) return null
  const bad = keys.find((key) => !isRecipient(key))
  if (bad) {
    throw new OperatorError(
      `Bad setting: BACKUP_AGE_RECIPIENTS has a key that is mistyped or needs a plugin: ${bad}. Copy it again from the identity file.`,
    )
  }
  if (`${DATA_DIR}${sep}`.startsWith(`${BACKUP_DIR}${sep}`)) {
    throw new OperatorError(
      'Bad setting: BACKUP_DIR must not hold DATA_DIR, which is not encrypted, when BACKUP_AGE_RECIPIENTS is set.',
    )
  }
  return keys
}

/** Holds the APP_URL of the last server to run here, if that was https. */
const LIVE_URL_FILE = 'live-url'

export function recordLiveUrl() {
  const { APP_URL } = settings()
  if (!isHttps()) rmSync(dataPath(LIVE_URL_FILE), { force: true })
  else if (readDataFile(LIVE_URL_FILE) !== APP_URL) writeDataFile(LIVE_URL_FILE, APP_URL)
}

/** Also refuses a command, such as one from cron, that was given a live site's DATA_DIR alone. */
export function recipientsOfNewBackup() {
  const recipients = backupRecipients()
  const liveUrl = recipients ? null : readDataFile(LIVE_URL_FILE)
  if (!liveUrl) return recipients
  throw new OperatorError(
    `The data in ${dataPath()} is served at ${liveUrl}, so its backups must be encrypted. ` +
      "Give this command the server's BACKUP_AGE_RECIPIENTS.",
  )
}
