import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import type { Site } from '../../dev/harness/site'

/** The command failed with one line that matches, and no stack. */
export const refusal = (pattern: string) => ({
  code: 1,
  stderr: expect.stringMatching(new RegExp(`^.*${pattern}.*\n$`)),
})

export const backUp = async (site: Site) => (await site.run(['backup'])).stdout.trim()

export const countLeads = async (site: Site) => (await site.sql('SELECT id FROM leads')).length

/** Enough data that cannot be compressed for a test to catch a backup half done. */
export const slowBackupsDown = (site: Site) =>
  site.sql('CREATE TABLE ballast AS SELECT randomblob(20000000) AS bytes')

export const unfinishedIn = (folder: string) =>
  readdirSync(folder).filter((name) => name.startsWith('.unfinished-'))

/** Waits until a backup has its copy of the database and is writing it out. Returns that file. */
export const backupUnderWay = (folder: string) =>
  vi.waitFor(
    () => {
      const dir = join(folder, unfinishedIn(folder)[0] ?? 'none')
      expect(readdirSync(dir)).toContain('backup')
      return join(dir, 'backup')
    },
    { timeout: 20_000, interval: 5 },
  )
