import { rmSync } from 'node:fs'
import { sep } from 'node:path'
import { OperatorError } from '../logging/operator-error'
import { isHttps, settings } from '../settings/settings.server'
import { dataPath, readDataFile, writeDataFile } from '../storage/data-dir.server'

const ALPHABET = 'qpzry9x8gf2tvdw0s3jn54khce6mua7l'
const GENERATOR = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3]

/** The kinds that need no plugin: X25519, post-quantum, and the two for hardware keys. */
const RECIPIENT = new RegExp(`^(?:age1[${ALPHABET}]{58}|age1(?:pq|tag|tagpq)1[${ALPHABET}]+)$`)

/** Bech32 (BIP 173). The age library checks it too, but the server does not load that to start. */
function hasValidChecksum(key: string) {
  const separator = key.lastIndexOf('1')
  const prefix = [...Buffer.from(key.slice(0, separator))]
  const data = [...key.slice(separator + 1)].map((letter) => ALPHABET.indexOf(letter))
  let sum = 1
  for (const value of [...prefix.map((c) => c >> 5), 0, ...prefix.map((c) => c & 31), ...data]) {
    const top = sum >> 25
    sum = ((sum & 0x1ffffff) << 5) ^ value
    for (const [bit, term] of GENERATOR.entries()) if ((top >> bit) & 1) sum ^= term
  }
  return sum === 1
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
  const bad = keys.find((key) => !RECIPIENT.test(key) || !hasValidChecksum(key))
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
