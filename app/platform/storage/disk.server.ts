import { statfs } from 'node:fs/promises'
import { dataPath } from './data-dir.server'

export async function freeBytes() {
  const { bavail, bsize } = await statfs(dataPath())
  return bavail * bsize
}
