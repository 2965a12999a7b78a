import { randomUUID } from 'node:crypto'
import { rm, statfs, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { dataPath } from './data-dir.server'
import { TEMP_PREFIX } from './temp-dir.server'

export async function freeBytes() {
  const { bavail, bsize } = await statfs(dataPath())
  return bavail * bsize
}

/** Throws unless a file can really be written there, which permissions alone do not show. */
export async function tryWriting(folder: string) {
  const probe = join(folder, TEMP_PREFIX + randomUUID())
  try {
    await writeFile(probe, 'probe', { flush: true })
  } finally {
    await rm(probe, { force: true })
  }
}
