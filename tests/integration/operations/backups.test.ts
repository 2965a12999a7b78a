import { copyFile, mkdir, readFile, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { countLeads } from '../../support/backups'
import { scratchFolder } from '../../support/scratch'
import { siteForTest } from '../../support/use-site'

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000)

async function backUpOneLeadOfTwo() {
  const site = await siteForTest()
  await createClient(site).post('/contact', contactFields())
  const file = (await site.run(['backup'])).stdout.trim()
  await createClient(site).post('/contact', contactFields())
  return { site, file }
}

test('a restore waits for the site to stop, and keeps what it replaces', async () => {
  const { site, file } = await backUpOneLeadOfTwo()
  expect((await stat(file)).mode & 0o777).toBe(0o600)
  expect((await stat(join(file, '..'))).mode & 0o777).toBe(0o700)
  expect((await site.run(['restore', file, '--check'])).stdout).toContain('holds 1 lead.')
  expect((await site.run(['backup', file])).stderr).toContain('exists already')
  expect(await site.run(['restore', file])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Stop it first'),
  })

  // Killed, it leaves its write-ahead log behind, and no lock.
  await site.stop('SIGKILL')
  const { stdout } = await site.run(['restore', file])
  expect(await countLeads(site)).toBe(1)
  expect(await site.sql("SELECT 1 FROM sqlite_master WHERE name = '_backup_keys'")).toEqual([])

  await mkdir(join(site.dataDir, 'restore-unfinished'))
  expect((await site.run(['migrate'])).stderr).toContain('A restore was interrupted')
  await site.run(['restore', stdout.match(/\S+before-restore\S+/)?.[0] ?? ''])
  await site.start()
  expect(await countLeads(site)).toBe(2)
})

test('a damaged backup changes nothing, and a good one replaces damaged data', async () => {
  const { site, file } = await backUpOneLeadOfTwo()
  await site.stop()
  const live = () =>
    Promise.all(['app.db', 'data-key'].map((name) => readFile(join(site.dataDir, name), 'hex')))
  const before = await live()
  const bytes = await readFile(file)
  const damaged = {
    empty: Buffer.alloc(0),
    'cut short': bytes.subarray(0, -20),
    'one changed byte': bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 0xff : byte)),
    'a wiped page': gzipSync(gunzipSync(bytes).fill(0, 4096, 8192)),
    'no keys': gzipSync(await readFile(join(site.dataDir, 'app.db'))),
  }
  const folder = await scratchFolder()
  for (const [name, content] of Object.entries(damaged)) {
    await writeFile(join(folder, name), content)
    expect(await site.run(['restore', join(folder, name)]), name).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Nothing was changed: .* is damaged or is not a backup .*\n$/),
    })
  }
  expect(await live()).toEqual(before)

  await writeFile(join(site.dataDir, 'app.db'), 'what is left of a database')
  for (const name of ['app.db-wal', 'app.db-shm'])
    await rm(join(site.dataDir, name), { force: true })
  expect((await site.run(['migrate'])).stderr).toMatch(/^The database .*not a database.*\n$/)
  const keptIn = (await site.run(['restore', file])).stdout.match(/\S+replaced-\S+/)?.[0] ?? ''
  expect(await readFile(join(keptIn, 'app.db'), 'utf8')).toBe('what is left of a database')
  await site.start()
  expect(await countLeads(site)).toBe(1)
})

test('the site backs itself up when one is due, and deletes the expired ones', async () => {
  const BACKUP_DIR = await scratchFolder()
  const site = await siteForTest({ BACKUP_DIR, BACKUP_KEEP_DAYS: '7' })
  const privacy = (await createClient(site).get('/privacy')).dom.text
  expect(privacy).toContain('Backups: 7 days')
  expect(privacy).toMatch(/A backup is a copy .* database every day/)
  await site.stop()
  expect(await readdir(BACKUP_DIR)).toEqual([])

  async function restartAndAwaitBackup() {
    site.logs.length = 0
    await site.start()
    await expect.poll(() => site.logs.join()).toContain('Backed up')
    await site.stop()
  }
  await utimes(join(site.dataDir, 'data-key'), daysAgo(1.1), daysAgo(1.1))
  await restartAndAwaitBackup()
  const [first = ''] = await readdir(BACKUP_DIR)

  const aged = (days: number) =>
    join(BACKUP_DIR, `rampart-${daysAgo(days).toISOString().replaceAll(':', '')}-routine.db.gz`)
  const kept = [aged(2), `${aged(3)}.age`, aged(4), aged(6), join(BACKUP_DIR, 'my-own-copy.db.gz')]
  for (const copy of [...kept, aged(8), `${aged(9)}.age`])
    await copyFile(join(BACKUP_DIR, first), copy)
  await rm(join(BACKUP_DIR, first))
  await restartAndAwaitBackup()
  const names = await readdir(BACKUP_DIR)
  expect(names).toEqual(expect.arrayContaining(kept.map((path) => basename(path))))
  expect(names).toHaveLength(6)
})
