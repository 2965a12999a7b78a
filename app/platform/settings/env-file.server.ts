// `docker run --env-file` and Compose's raw format pass on everything after the `=`.
import { readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { OperatorError } from '../logging/operator-error'
import { settingsSchema } from './schema'

const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|'((?:\\'|[^'])*)')(?:\s+#.*)?$/
const ONLY_A_COMMENT = /^(\s+#|#\s)/
const STRAY_QUOTE = /^["'“”‘’]|["'“”‘’]$/

/** A quote or a `#` can be part of these, as in `"Acme, Inc." <care@example.com>` or `Care #1`. */
const FREE_TEXT = ['SITE_NAME', 'FOUNDER_NAME', 'MAIL_FROM', 'SESSION_SECRET', 'METRICS_TOKEN']
const FOLDERS = ['DATA_DIR', 'BACKUP_DIR']

function unquote(written: string) {
  const [, double, single] = QUOTED.exec(written) ?? []
  return (double?.replace(/\\(["\\])/g, '$1') ?? single?.replaceAll("\\'", "'"))?.trim()
}

function valueOf(name: string, written: string) {
  const unquoted = unquote(written)
  if (unquoted !== undefined) return unquoted
  if (FREE_TEXT.includes(name)) return written.replace(/\s+#(?:\s[^<>]*)?$/, '')
  const value = written.replace(/\s+#.*/, '')
  if (STRAY_QUOTE.test(value)) {
    throw new OperatorError(`Bad setting: ${name} has a stray quote. Write it without quotes.`)
  }
  return value
}

/** Earlier releases signed with the secret as written, or with Compose's `$$` read as `$`. */
function withEarlierReadings(value: string, written: string) {
  const secrets = value.split(',').map((secret) => unquote(secret.trim()) ?? secret)
  const readings = new Set([secrets.join(), written, value.replaceAll('$$', '$')])
  const isValid = (list: string) => settingsSchema.in.shape.SESSION_SECRET.safeParse(list).success
  return [...readings].filter(isValid).join() || value
}

function holdsFiles(folder: string) {
  try {
    return readdirSync(folder).length > 0
  } catch {
    return false
  }
}

/** Earlier releases made a folder with the quotes in its name, which must not be left behind. */
function checkEarlierFolder(name: string, value: string, written: string) {
  if (!holdsFiles(written)) return
  const meant = value ? resolve(value) : 'the default folder'
  throw new OperatorError(
    `Bad setting: ${name} means ${meant}, but an earlier release took it as written and stored files in ${resolve(written)}. Move them over, then start again.`,
  )
}

/** A setting without the quotes and the comment that an env file may have around it. */
export function readSetting(name: string, line: string) {
  const written = line.trim()
  const value = ONLY_A_COMMENT.test(line) ? '' : valueOf(name, written)
  if (FOLDERS.includes(name) && value !== written) checkEarlierFolder(name, value, written)
  return name === 'SESSION_SECRET' && value ? withEarlierReadings(value, written) : value
}
