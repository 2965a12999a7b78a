import { existsSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'

/** Debian has no geckodriver, so `scripts/ensure-webdrivers.ts` puts conda-forge's here. */
export const GECKODRIVER_PREFIX = resolve('.cache/geckodriver')

export function findProgram(name: string) {
  const onPath = (process.env.PATH ?? '').split(delimiter)
  const folders = [...onPath, '/usr/sbin', join(GECKODRIVER_PREFIX, 'bin')]
  return folders.map((folder) => join(folder, name)).find(existsSync)
}

export function requireProgram(name: string) {
  const path = findProgram(name)
  if (!path) throw new Error(`${name} is missing. \`npm run test:browsers\` installs it.`)
  return path
}
