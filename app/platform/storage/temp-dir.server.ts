import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { constants } from 'node:os'
import { join } from 'node:path'
import { log } from '../logging/log.server'
import { OperatorError } from '../logging/operator-error'
import { settings } from '../settings/settings.server'
import { MINUTE } from '../time'
import { dataPath } from './data-dir.server'
import { tryLock } from './data-lock.server'

export const TEMP_PREFIX = '.unfinished-'

/** Shared by every process that has a temp folder. When nobody holds it, any folder is a leftover. */
const LOCK = 'temp-dirs.lock'

const SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const
const EVERYTHING = { recursive: true, force: true, maxRetries: 3 }

const inUse = new Set<string>()

function cleanUpAndExit(signal: (typeof SIGNALS)[number]) {
  for (const dir of inUse) rmSync(dir, EVERYTHING)
  process.exit(128 + constants.signals[signal])
}

async function holdLock() {
  // A backup can be checked on a machine that has no site.
  if (!existsSync(dataPath())) return null
  const release = await tryLock(LOCK, 'shared', MINUTE)
  if (!release) throw new OperatorError(`${dataPath(LOCK)} is locked. Try again.`)
  return release
}

/**
 * A private temp folder, inside `parent` so that moving one out is atomic. A signal meanwhile
 * removes it and ends the process, so a server that is listening must not call this.
 */
export async function withTempDir<Result>(parent: string, work: (dir: string) => Promise<Result>) {
  const release = await holdLock()
  for (const signal of SIGNALS) process.on(signal, cleanUpAndExit)
  try {
    mkdirSync(parent, { recursive: true, mode: 0o700 })
    const dir = mkdtempSync(join(parent, TEMP_PREFIX))
    inUse.add(dir)
    return await work(dir).finally(async () => {
      await rm(dir, EVERYTHING)
      inUse.delete(dir)
    })
  } finally {
    for (const signal of SIGNALS) process.off(signal, cleanUpAndExit)
    await release?.()
  }
}

/** Removes what a killed process left, unless some process is at work right now. */
export async function removeLeftoverTempDirs() {
  const release = await tryLock(LOCK, 'exclusive', 0)
  if (!release) return
  try {
    for (const folder of [dataPath(), settings().BACKUP_DIR]) {
      // `checkBackupFolder` reports a folder that cannot be used.
      for (const name of await readdir(folder).catch(() => [])) {
        if (!name.startsWith(TEMP_PREFIX)) continue
        await rm(join(folder, name), EVERYTHING).catch((error: unknown) =>
          log().error({ error }, 'An unfinished backup could not be removed'),
        )
      }
    }
  } finally {
    await release()
  }
}
