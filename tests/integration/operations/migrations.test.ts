import { execFileSync } from 'node:child_process'
import { cp, mkdir, readdir, symlink, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { RAMPART } from '../../../dev/harness/site'
import { scratchFolder } from '../../support/scratch'
import { siteForTest } from '../../support/use-site'

/** A copy of the build, to which a test can add the migrations of a later release. */
async function copyOfRelease() {
  const root = await scratchFolder()
  for (const path of ['package.json', 'build', 'prisma/migrations']) {
    await cp(path, join(root, path), { recursive: true })
  }
  await symlink(resolve('node_modules'), join(root, 'node_modules'))
  return {
    command: RAMPART.with(-1, join(root, 'build/server/cli.js')),
    async ship(name: string, sql: string) {
      await mkdir(join(root, 'prisma/migrations', name), { recursive: true })
      await writeFile(join(root, 'prisma/migrations', name, 'migration.sql'), sql)
    },
  }
}

const oneLine = (pattern: string) => expect.stringMatching(new RegExp(`^.*${pattern}.*\n$`))

test('an upgrade is backed up first, applies whole or not at all, and can be undone', async () => {
  const release = await copyOfRelease()
  const next = await siteForTest({}, release.command)
  const lead = contactFields()
  await createClient(next).post('/contact', lead)
  await next.stop()
  const schema = () => next.sql('SELECT sql FROM sqlite_master ORDER BY name')
  const before = await schema()
  const expectUnchanged = async () => {
    expect(await schema()).toEqual(before)
    expect(await next.sql('SELECT email FROM leads')).toEqual([{ email: lead.email }])
  }

  await release.ship('29990101000000_good', 'ALTER TABLE leads ADD COLUMN score INTEGER;')
  const nowhere = join(next.dataDir, 'data-key', 'backups')
  expect(await next.run(['migrate'], { BACKUP_DIR: nowhere })).toMatchObject({
    code: 1,
    stderr: oneLine('No migration was applied. No backup could be written'),
  })
  await expectUnchanged()

  for (const [sql, reason] of [
    ['DROP TABLE enquiries; SELECT * FROM nowhere;', 'no such table: nowhere'],
    ['DELETE FROM leads;', 'point at missing leads'],
  ] as const) {
    await release.ship('29990102000000_second', sql)
    expect(await next.run(['migrate'])).toMatchObject({
      code: 1,
      stderr: oneLine(`29990102000000_second failed, and the data is unchanged: .*${reason}`),
    })
    await expectUnchanged()
  }
  // A container that restarts in a loop must not fill the disk with copies.
  expect(await readdir(join(next.dataDir, 'backups'))).toEqual([])

  await release.ship('29990102000000_second', 'UPDATE leads SET score = 1;')
  expect((await next.run(['migrate'])).code).toBe(0)
  expect(await next.sql('SELECT score FROM leads')).toEqual([{ score: 1 }])
  const [upgraded = '', original = ''] = [
    (await next.run(['backup'])).stdout.trim(),
    (await next.run(['backup', '--list'])).stdout.match(/\S+before-migration\S+/)?.[0],
  ]

  const old = await siteForTest()
  await old.stop()
  const onNewData = { DATA_DIR: next.dataDir }
  const refusal = oneLine('from a newer release: .* 29990101000000_good')
  expect(await old.run(['serve'], onNewData)).toMatchObject({ code: 1, stderr: refusal })
  expect(await old.run(['restore', upgraded])).toMatchObject({ code: 1, stderr: refusal })
  expect((await old.run(['restore', original], onNewData)).code).toBe(0)
  await old.start(onNewData)
  await expectUnchanged()
  await old.stop()
})

test("a newer release's commands do not migrate under a running server", async () => {
  const release = await copyOfRelease()
  const site = await siteForTest({}, release.command)
  await release.ship('29990101000000_score', 'ALTER TABLE leads ADD COLUMN score INTEGER;')
  const commands = [
    ['migrate'],
    ['staff', 'add', 'kim@example.com'],
    ['revoke-audit', 'kim@example.com'],
  ]
  for (const args of commands) {
    expect(await site.run(args)).toMatchObject({
      code: 1,
      stderr: oneLine('Restart the server on this release'),
    })
  }
  await expect(site.sql('SELECT score FROM leads')).rejects.toThrow('no such column')

  await site.stop()
  await site.start()
  const results = await Promise.all(commands.map((args) => site.run(args)))
  expect(results.map(({ stderr }) => stderr)).toEqual(['', '', ''])
})

const ADDED = '29990101000000_added'
const ADDED_SQL = 'CREATE TABLE added (\n  id TEXT\n);\n'

test('an applied migration that has changed stops the start, doctor and restore', async () => {
  const release = await copyOfRelease()
  await release.ship(ADDED, ADDED_SQL)
  const site = await siteForTest({}, release.command)
  await createClient(site).post('/contact', contactFields())
  await site.stop()
  const backup = (await site.run(['backup'])).stdout.trim()
  // With the write-ahead log folded in, the file's bytes are the whole database.
  await site.sql('PRAGMA wal_checkpoint(TRUNCATE)')
  const stored = async () => ({
    // By another process: closing the file here would drop the locks of this one's connections.
    database: execFileSync('cksum', [join(site.dataDir, 'app.db')], { encoding: 'utf8' }),
    tables: await site.sql('SELECT name FROM sqlite_master'),
    backups: await readdir(join(site.dataDir, 'backups')),
  })
  const before = await stored()

  await release.ship(ADDED, ADDED_SQL.replace('TEXT', 'INTEGER'))
  await release.ship('29990102000000_pending', 'CREATE TABLE pending (id TEXT);')
  const reason = `migration ${ADDED} has changed since it was applied. Put .* back .* new migration`
  await expect(site.start()).rejects.toThrow(new RegExp(`\nThe database .*${reason}\\.$`))
  expect(await site.stop()).toBe(1)
  expect(await site.run(['migrate'])).toEqual({ code: 1, stdout: '', stderr: oneLine(reason) })
  expect(await site.run(['restore', backup])).toMatchObject({
    code: 1,
    stderr: oneLine(`The backup .*${reason}`),
  })
  expect(await site.run(['doctor'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(reason),
  })
  expect(await stored()).toEqual(before)

  await release.ship(ADDED, ADDED_SQL)
  await site.start()
  expect(await site.sql('SELECT id FROM pending')).toEqual([])
})

test.each([
  ['LF', 'CRLF'],
  ['CRLF', 'LF'],
])('a migration that was applied with %s is unchanged with %s', async (applied, checkedOut) => {
  const sql = { LF: ADDED_SQL, CRLF: ADDED_SQL.replaceAll('\n', '\r\n') }
  const release = await copyOfRelease()
  await release.ship(ADDED, sql[applied])
  const site = await siteForTest({}, release.command)
  await site.stop()

  await release.ship(ADDED, sql[checkedOut])
  await site.start()
  expect((await createClient(site).get('/healthz')).status).toBe(200)
})
