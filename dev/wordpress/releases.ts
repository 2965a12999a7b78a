import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { tools } from './tools'

export const RELEASES = { current: tools.currentWordPress, oldest: tools.oldestWordPress }

export type Release = keyof typeof RELEASES

/** The release that a test gets unless it names one. */
export function defaultRelease(): Release {
  const name = process.env.WORDPRESS || 'current'
  if (name === 'current' || name === 'oldest') return name
  throw new Error(`WORDPRESS is "${name}". Set it to "current" or "oldest".`)
}

export function packagedVersion(release = defaultRelease()) {
  const source = readFileSync(join(RELEASES[release], 'wp-includes/version.php'), 'utf8')
  return /\$wp_version = '(.+?)'/.exec(source)?.[1] ?? ''
}
