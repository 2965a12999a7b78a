import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const STAMP = 'build/sources.sha256'

export const SOURCES = [
  'app',
  'owner',
  'plugin',
  'prisma/schema',
  'public',
  'scripts/build',
  'package-lock.json',
  'prisma.config.ts',
  'remix.config.js',
  'tsconfig.json',
  'vite.config.ts',
]

const GENERATED = [join('app', 'generated'), join('app', 'platform', 'db', 'generated')]

function filesIn(root: string, path: string): string[] {
  if (GENERATED.includes(path) || !existsSync(join(root, path))) return []
  if (!statSync(join(root, path)).isDirectory()) return [path]
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesIn(root, join(path, name)))
}

/** By content, since a checkout or a stash changes files without making them newer. */
export function hashSources(root = '.') {
  const hash = createHash('sha256')
  for (const file of SOURCES.flatMap((path) => filesIn(root, path))) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)))
  }
  return hash.digest('hex')
}

export const clearStamp = () => rmSync(STAMP, { force: true })

export const writeStamp = (hash: string, root = '.') => writeFileSync(join(root, STAMP), hash)

/** Whether `build/` was finished, and made from the sources as they are now. */
export function isBuildCurrent(root = '.') {
  const stamp = join(root, STAMP)
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === hashSources(root)
}
