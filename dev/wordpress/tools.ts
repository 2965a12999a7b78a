import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { findProgram } from '../harness/programs'

const CACHE = fileURLToPath(new URL('../../.cache', import.meta.url))

const onPath = (name: string) => findProgram(name) ?? name

export const tools = {
  php: onPath('php'),
  phpcs: onPath('phpcs'),
  pdftotext: onPath('pdftotext'),
  orca: onPath('orca'),
  mariadb: onPath('mariadbd'),
  php74: join(CACHE, 'php74/bin/php'),
  oldestWordPress: join(CACHE, 'wordpress'),
  currentWordPress: join(CACHE, 'wordpress-current'),
  nginx: join(CACHE, 'wordpress-server/nginx'),
  phpFpm: join(CACHE, 'wordpress-server/php-fpm'),
}

/** For skipIf. It says why, and in CI it fails instead. */
export function lacks(...names: (keyof typeof tools)[]) {
  const missing = names.filter((name) => !existsSync(tools[name]))
  if (missing.length === 0) return false
  const reason = `${missing.join(', ')} not found; npm run setup:tools installs them on Debian`
  if (process.env.CI === 'true') throw new Error(reason)
  console.warn(`Skipped: ${reason}`)
  return true
}

export const lacksWordPress = () =>
  lacks('php', 'mariadb', 'oldestWordPress', 'currentWordPress', 'nginx', 'phpFpm')
