import { existsSync } from 'node:fs'
import { readdir, readFile, stat, utimes, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import {
  Decrypter,
  generateHybridIdentity,
  generateIdentity,
  identityToRecipient,
} from 'age-encryption'
import { expect, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { backUp, countLeads, refusal } from '../../support/backups'
import { scratchFolder } from '../../support/scratch'
import { siteForTest, useSite } from '../../support/use-site'
import { copyData, releases } from '../upgrade/releases'

const identities = [await generateIdentity(), await generateHybridIdentity()]
const recipients = await Promise.all(identities.map(identityToRecipient))
const BACKUP_AGE_RECIPIENTS = recipients.join(', ')
const shared = useSite({ BACKUP_AGE_RECIPIENTS })

async function fileOf(content) {
  const file = join(await scratchFolder(), 'file')
  await writeFile(file, content)
  return file
}

/** As age-keygen writes it, after a stay on Windows. */
const identityFile = (identity) => fileOf(`\uFEFF# created: 2026-12-29\r\n${identity}\r\n`)

test('every kind of backup is encrypted to each key, and a released one still restores', async () => {
  const [release] = releases
  const settings = { BACKUP_AGE_RECIPIENTS, POSTMARK_SERVER_TOKEN: '', POLAR_ACCESS_TOKEN: '' }
  const site = await siteForTest(settings)
  const folder = join(site.dataDir, 'backups')
  const lead = contactFields()
  await createClient(site).post('/contact', lead)
  await site.stop()
  await utimes(join(site.dataDir, 'data-key'), 0, 0)
  await site.start()
  await expect.poll(() => site.logs.join(), { timeout: 20_000 }).toContain('Backed up')
  const manual = await backUp(site)
  await site.stop()
  expect((await site.run(['restore', release.path('backup.db.gz')])).code).toBe(0)
  expect(await countLeads(site)).toBeGreaterThan(1)
  const DATA_DIR = await scratchFolder()
  copyData(release, DATA_DIR)
  expect((await site.run(['migrate'], { DATA_DIR, BACKUP_DIR: folder })).code).toBe(0)

  const files = (await site.run(['backup', '--list'])).stdout.trim().split('\n')
  expect(files.map((file) => file.replace(/.*Z-/, ''))).toEqual(
    ['before-migration', 'before-restore', 'routine', 'routine'].map((why) => `${why}.db.gz.age`),
  )
  expect((await readdir(folder)).sort()).toEqual(files.map((file) => basename(file)).sort())
  for (const [index, file] of files.entries()) {
    const decrypter = new Decrypter()
    decrypter.addIdentity(identities[index % 2])
    const database = gunzipSync(await decrypter.decrypt(await readFile(file)))
    expect(String(database.subarray(0, 15))).toBe('SQLite format 3')
  }

  const identity = await identityFile(identities[0])
  expect(await site.run(['restore', manual, '--identity', identity])).toMatchObject({
    code: 0,
    stderr: '',
  })
  expect(await site.sql('SELECT email FROM leads')).toEqual([{ email: lead.email }])
  expect((await site.run(['doctor'])).stdout).toMatch(
    /ok +Backups: Last taken.*\n +ok +Backup encryption: On, to 2 keys/,
  )
  await site.run(['backup'], { BACKUP_AGE_RECIPIENTS: '' })
  expect((await site.run(['doctor'])).stdout).toContain('still holds 1 earlier backup in clear')
})

test('an https site needs a key, makes one itself, and writes no backup in clear', async () => {
  const DATA_DIR = await scratchFolder()
  copyData(releases[0], DATA_DIR)
  const live = { DATA_DIR, APP_URL: 'https://www.example.com', BACKUP_AGE_RECIPIENTS: '' }
  const writers = [['backup'], ['restore', releases[0].path('backup.db.gz')]]
  for (const args of [['serve'], ['migrate'], ['staff', 'list'], ...writers]) {
    expect(await shared.run(args, live), args[0]).toMatchObject(
      refusal('BACKUP_AGE_RECIPIENTS must be set .*: rampart backup-key'),
    )
  }
  expect((await readdir(DATA_DIR)).filter((name) => /backups|replaced/.test(name))).toEqual([])
  expect((await shared.run(['doctor'], live)).stdout).toMatch(/FAIL .*rampart backup-key/)

  const made = await shared.run(['backup-key'], { ...live, PORT: 'not set yet' })
  const [, key] = /^BACKUP_AGE_RECIPIENTS=(.+)$/m.exec(made.stderr)
  expect(made.stderr).not.toContain('AGE-SECRET-KEY-1')
  const site = await siteForTest({ ...live, BACKUP_AGE_RECIPIENTS: key })
  const file = await backUp(site)
  await site.stop()

  // As from a cron job that names only the folder.
  const bare = { APP_URL: '', BACKUP_AGE_RECIPIENTS: '' }
  for (const args of writers) {
    expect(await site.run(args, bare), args[0]).toMatchObject(
      refusal('served at https://www.example.com, so its backups must be encrypted'),
    )
  }
  const identity = await fileOf(made.stdout)
  expect((await site.run(['restore', file, '--identity', identity])).code).toBe(0)
  const names = await readdir(join(DATA_DIR, 'backups'))
  expect(names.map((name) => name.replace(/.*Z-/, '')).sort()).toEqual(
    ['before-migration', 'before-restore', 'routine'].map((why) => `${why}.db.gz.age`),
  )

  await site.start(bare)
  expect(await backUp(site)).toMatch(/\.db\.gz$/)
})

test('backup-key writes a private file, and never replaces one', async () => {
  const file = join(await scratchFolder(), 'identity.txt')
  const { stdout, stderr } = await shared.run(['backup-key', file])
  const written = await readFile(file, 'utf8')
  const [identity] = /^AGE-SECRET-KEY-.+/m.exec(written)
  expect(stderr).toContain(`BACKUP_AGE_RECIPIENTS=${await identityToRecipient(identity)}\n`)
  expect(stdout + stderr).not.toContain(identity)
  expect((await stat(file)).mode & 0o777).toBe(0o600)

  expect(await shared.run(['backup-key', file])).toMatchObject(refusal('No key was made.*exists'))
  expect(await readFile(file, 'utf8')).toBe(written)
})

test('a missing or wrong identity, or a damaged file, is named and changes nothing', async () => {
  const file = await backUp(shared)
  const bytes = await readFile(file)
  const right = await identityFile(identities[0])
  const mistyped = identities[0].slice(0, -1)
  const DATA_DIR = await scratchFolder()
  copyData(releases[0], DATA_DIR)
  const stored = () =>
    Promise.all(['app.db', 'data-key'].map((name) => readFile(join(DATA_DIR, name), 'base64')))
  const before = await stored()
  const damaged = 'is damaged .*cut short or changed'

  for (const [backup, identity, message] of [
    [file, null, 'is encrypted. .*--identity <file>'],
    [file, `${right}.absent`, 'the identity file cannot be read'],
    [file, await fileOf(recipients[0]), 'no line that starts with AGE-SECRET-KEY-'],
    [file, await fileOf(mistyped), 'mistyped or cut short'],
    [file, await fileOf(await generateIdentity()), 'not encrypted to that identity'],
    [await fileOf(bytes.subarray(0, 60)), right, damaged],
    [await fileOf(bytes.subarray(0, -20)), right, damaged],
  ]) {
    const args = ['restore', backup, ...(identity ? ['--identity', identity] : [])]
    const result = await shared.run(args, { DATA_DIR })
    expect(result).toMatchObject(refusal(`Nothing was changed: .*${message}`))
    expect(result.stderr).not.toContain(mistyped)
  }
  expect(await stored()).toEqual(before)
  expect((await readdir(DATA_DIR)).filter((name) => !name.endsWith('.lock')).sort()).toEqual([
    'app.db',
    'data-key',
    'session-secret',
  ])

  const newFolder = join(DATA_DIR, 'new')
  expect((await shared.run(['restore', file], { DATA_DIR: newFolder })).code).toBe(1)
  expect(existsSync(newFolder)).toBe(false)
})

test('a mistyped public key stops the start, and so does a BACKUP_DIR that holds the data', async () => {
  const [key] = recipients
  const typo = `${key.slice(0, 20)}${key[20] === 'q' ? 'p' : 'q'}${key.slice(21)}`
  expect(await shared.run(['serve'], { BACKUP_AGE_RECIPIENTS: `${key},${typo}` })).toMatchObject(
    refusal(`Bad setting: BACKUP_AGE_RECIPIENTS .*mistyped.*: ${typo}`),
  )
  expect(await shared.run(['migrate'], { BACKUP_DIR: shared.dataDir })).toMatchObject(
    refusal('Bad setting: BACKUP_DIR must not hold DATA_DIR'),
  )
})

test('/privacy and /trust say that backups are encrypted', async () => {
  const textOf = async (path) => (await createClient(shared).get(path)).dom.text
  expect(await textOf('/privacy')).toContain('A backup is an encrypted copy')
  const trust = await textOf('/trust')
  expect(trust).toContain('Each new backup is encrypted')
  expect(trust).not.toContain('or its backups')
})
