// The data that a restore replaces may be absent, older, damaged, released or another site's.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { open, readdir, readFile, rm, stat, truncate, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import Database from 'libsql'
import { expect, onTestFinished, test } from 'vitest'
import { clientFor, PASSWORD, totpCode } from '../../../dev/harness/accounts'
import { erase, sendLead, staffClient, tablesHolding } from '../../../dev/harness/admin'
import { databaseIn } from '../../../dev/harness/database'
import { contactFields } from '../../../dev/harness/forms'
import { mailTo, outboxDrained } from '../../../dev/harness/mail'
import { requestAudit } from '../../../dev/harness/scans'
import { RAMPART } from '../../../dev/harness/site'
import { backUp, refusal } from '../../support/backups'
import { connectedSite, planCustomer } from '../../support/care'
import {
  acceptInvitation,
  addMember,
  auditSite,
  changeTeam,
  deleteAccount,
  newCustomer,
} from '../../support/customers'
import { scratchFolder } from '../../support/scratch'
import { siteForTest } from '../../support/use-site'
import { NEW_PASSWORD } from '../accounts/steps'
import { copyData, releases } from '../upgrade/releases'
import {
  changePassword,
  complain,
  restore,
  rowOf,
  seedCustomers,
  setUpTwoStep,
  signsIn,
} from './steps'

const THIRD_PASSWORD = 'the ferry leaves before the bells'

const peopleIn = async ({ sql }) => ({
  users: await sql('SELECT * FROM users ORDER BY id'),
  leads: await sql('SELECT id, email FROM leads ORDER BY id'),
})

/** The same site's command line, on another folder. */
async function elsewhere(site) {
  const DATA_DIR = await scratchFolder()
  return { ...databaseIn(DATA_DIR), stop() {}, run: (args) => site.run(args, { DATA_DIR }) }
}

test('nobody is erased or removed because the replaced data is absent, older or foreign', async () => {
  const site = await siteForTest()
  const owner = await planCustomer(site)
  const returning = await addMember(site, owner)
  await changeTeam(owner, 'remove', returning)
  await changePassword(returning)
  const older = await backUp(site)
  await changePassword(returning, THIRD_PASSWORD, NEW_PASSWORD)
  await owner.client.post('/account/team', { email: returning.email })
  await acceptInvitation(returning)
  await addMember(site, owner)
  await sendLead(site, '/contact', contactFields())
  const newer = await backUp(site)
  const expected = await peopleIn(site)

  const machine = await elsewhere(site)
  expect((await restore(machine, older)).warnings).toContain('no data here to compare')
  expect(await restore(machine, newer)).toMatchObject({ applied: '', lost: '' })
  expect(await peopleIn(machine)).toEqual(expected)

  const foreign = await siteForTest()
  await erase(await staffClient(foreign), owner.email)
  const stray = contactFields()
  await sendLead(foreign, '/contact', stray)
  expect(await restore(foreign, newer)).toMatchObject({
    applied: '',
    lost: expect.stringContaining(stray.email),
    warnings: expect.stringContaining("another site's"),
  })
  expect(await peopleIn(foreign)).toEqual(expected)
  expect(await foreign.sql('SELECT id FROM sessions')).toEqual([])
})

test('going forward again brings back what was lost, and keeps what changed meanwhile', async () => {
  const site = await siteForTest()
  const owner = await planCustomer(site)
  const [promoted, removed, gone] = [
    await addMember(site, owner),
    await addMember(site, owner),
    await newCustomer(site),
  ]
  const backup = await backUp(site)
  await changeTeam(owner, 'make-owner', promoted)
  const joined = await addMember(site, owner)

  const { replaced, lost } = await restore(site, backup)
  expect(lost).toContain(`The membership of ${promoted.email} in a team, as owner`)
  await site.start()
  const again = async (user) => ({ ...user, client: await clientFor(site, user) })
  await changeTeam(await again(owner), 'remove', removed)
  await changePassword(await again(promoted))
  await deleteAccount(await again(gone))

  const undone = await restore(site, replaced)
  await site.start()
  expect(await rowOf(site, promoted)).toMatchObject({ role: 'owner' })
  expect(await signsIn(site, promoted.email, NEW_PASSWORD)).toBe(true)
  expect(await rowOf(site, joined)).toMatchObject({ role: 'member' })
  expect(await rowOf(site, removed)).toMatchObject({ role: null })
  expect(await rowOf(site, gone)).toBeUndefined()
  expect(undone.warnings).toBe('')

  // As after a break-in, when the later changes are the damage.
  expect((await restore(site, backup, '--as-taken')).warnings).toContain('are undone')
  await site.start()
  expect(await signsIn(site, promoted.email)).toBe(true)
  expect(await rowOf(site, removed)).toMatchObject({ role: 'member' })
  expect(await rowOf(site, gone)).toBeDefined()
})

test('an account that was lost when its holder was erased does not come back, and a later one stays', async () => {
  const site = await siteForTest()
  const [erased, returning] = [contactFields(), contactFields()]
  for (const fields of [erased, returning]) await sendLead(site, '/contact', fields)
  const backup = await backUp(site)
  const lost = await newCustomer(site, { email: erased.email })
  await auditSite(site, lost.client, lost.email, 'lost.example')
  await erase(await staffClient(site), returning.email)
  await newCustomer(site, { email: returning.email })

  const { replaced } = await restore(site, backup)
  await site.start()
  await erase(await staffClient(site), erased.email)

  expect((await restore(site, replaced)).warnings).toBe('')
  for (const text of [lost.email, lost.id, 'lost.example']) {
    expect(await tablesHolding(site, text), text).toEqual([])
  }
  expect(await rowOf(site, returning)).toBeDefined()
})

test('a site with over a thousand customers restores, and loses sight of none', async () => {
  const site = await siteForTest()
  await seedCustomers(site)
  const backup = await backUp(site)
  const owner = await planCustomer(site)
  await connectedSite(site, owner, 'added.example')

  const { lost, warnings } = await restore(site, backup)
  expect(warnings).toBe('')
  expect(lost).toContain(`The connection of added.example. The next start mails ${owner.email}`)
  expect(lost).toContain(`The fortress subscription of ${owner.email}`)
  expect(lost).not.toContain('seeded.example')
})

test('a restore that is killed after the swap is not served, and finishes when run again', async () => {
  const site = await siteForTest()
  const [gone, late] = [await newCustomer(site), contactFields()]
  const backup = await backUp(site)
  await deleteAccount(gone)
  await sendLead(site, '/contact', late)
  await site.stop()

  // Holding this stops the restore at its first write to the restored database.
  const lock = new Database(join(site.dataDir, 'write.lock'))
  lock.exec('BEGIN IMMEDIATE')
  const inode = async () => (await stat(join(site.dataDir, 'app.db')).catch(() => null))?.ino
  const before = await inode()
  const [node, ...launch] = RAMPART
  const child = spawn(node, [...launch, 'restore', backup], { env: site.env, stdio: 'ignore' })
  onTestFinished(() => void child.kill('SIGKILL'))
  await expect.poll(async () => (await inode()) ?? before, { timeout: 20_000 }).not.toBe(before)
  child.kill('SIGKILL')
  await once(child, 'exit')
  lock.exec('ROLLBACK')

  expect(await rowOf(site, gone)).toBeDefined()
  expect(await site.run(['serve'])).toMatchObject(refusal('A restore was interrupted'))
  expect((await restore(site, backup)).lost).toContain(late.email)
  expect((await readdir(site.dataDir)).filter((name) => /unfinished/.test(name))).toEqual([])
  await site.start()
  expect(await tablesHolding(site, gone.email)).toEqual([])
  expect(await readdir(join(site.dataDir, 'backups'))).toHaveLength(2)
})

test('damaged data gives what can be read, and is kept only as long as a backup', async () => {
  const site = await siteForTest()
  const [rekeyed, gone, kept] = [await newCustomer(site), await newCustomer(site), contactFields()]
  await sendLead(site, '/contact', kept)
  const backup = await backUp(site)
  await changePassword(rekeyed)
  await deleteAccount(gone)
  await site.stop()
  await site.sql('PRAGMA wal_checkpoint(TRUNCATE)')
  const pages = await site.sql("SELECT rootpage FROM sqlite_schema WHERE tbl_name = 'leads'")
  const file = await open(join(site.dataDir, 'app.db'), 'r+')
  for (const { rootpage } of pages)
    await file.write(Buffer.alloc(4096), 0, 4096, (rootpage - 1) * 4096)
  await file.close()

  const { warnings, replaced } = await restore(site, backup)
  expect(warnings).toMatch(/Part of the replaced data cannot be read.* may be undone/)
  await site.start()
  expect(await signsIn(site, rekeyed.email, NEW_PASSWORD)).toBe(true)
  expect(await rowOf(site, gone)).toBeUndefined()
  expect(await tablesHolding(site, kept.email)).toContain('leads')

  await backUp(site)
  expect(existsSync(join(replaced, 'app.db'))).toBe(true)
  const longAgo = new Date(Date.now() - 31 * 86_400_000)
  await utimes(replaced, longAgo, longAgo)
  await backUp(site)
  expect(existsSync(replaced)).toBe(false)
})

test('a database that was cut short gives what is left of it', async () => {
  const site = await siteForTest()
  const [rekeyed, gone] = [await newCustomer(site), await newCustomer(site)]
  const backup = await backUp(site)
  await changePassword(rekeyed)
  await deleteAccount(gone)
  await site.stop()
  await site.sql('CREATE TABLE last_pages AS SELECT randomblob(500000) AS bytes')
  await site.sql('PRAGMA wal_checkpoint(TRUNCATE)')
  const file = join(site.dataDir, 'app.db')
  await truncate(file, (await stat(file)).size - 100_000)

  expect((await restore(site, backup)).warnings).toContain('Part of the replaced data')
  await site.start()
  expect(await signsIn(site, rekeyed.email, NEW_PASSWORD)).toBe(true)
  expect(await rowOf(site, gone)).toBeUndefined()
})

test.each([
  ['missing', (file) => rm(file)],
  ['damaged', (file) => writeFile(file, 'junk')],
])('data whose key file is %s is backed up with its right key', async (_, spoil) => {
  const site = await siteForTest()
  const backup = await backUp(site)
  const late = contactFields()
  await sendLead(site, '/contact', late)
  await site.stop()
  const keyFile = join(site.dataDir, 'data-key')
  const key = await readFile(keyFile, 'utf8')
  await spoil(keyFile)

  const { replaced } = await restore(site, backup)
  expect(replaced).toMatch(/before-restore/)
  await restore(site, replaced)
  expect(await readFile(keyFile, 'utf8')).toBe(key)
  await site.start()
  expect(await tablesHolding(site, late.email)).toContain('leads')
})

test('what was done under a new data key holds under the backup’s key', async () => {
  const site = await siteForTest()
  const [user, erased] = [await newCustomer(site), contactFields()]
  await sendLead(site, '/contact', erased)
  const [early, late] = [await requestAudit(site), await requestAudit(site)]
  await outboxDrained(site)
  await complain(site, early.email)
  const backup = await backUp(site)
  await site.stop()
  await rm(join(site.dataDir, 'data-key'))
  await site.run(['reset-key', '--yes'])
  await site.start()
  const { key } = await setUpTwoStep(user)
  await erase(await staffClient(site), erased.email)
  await complain(site, late.email)

  expect((await restore(site, backup)).warnings).toContain(`${user.email} needs new recovery codes`)
  await site.start()
  expect(await signsIn(site, user.email, PASSWORD, totpCode(key))).toBe(true)
  expect(await tablesHolding(site, erased.email)).toEqual([])
  for (const { email } of [early, late]) await requestAudit(site, { email, company: 'Again' })
  await outboxDrained(site)
  expect([early, late].map(({ email }) => mailTo(site, email).length)).toEqual([1, 1])
})

const release = releases.find(({ name }) => name === '8bccf40')
const releasedBackup = release.path('backup.db.gz')

test('changes that a release made after its backup are worked out by comparison', async () => {
  const settings = { POSTMARK_SERVER_TOKEN: '', POLAR_ACCESS_TOKEN: '' }
  const site = await siteForTest(settings, RAMPART, ({ dataDir }) => copyData(release, dataDir))
  const as = async (email) => {
    const user = { ...(await rowOf(site, { email })), password: PASSWORD }
    return { ...user, client: await clientFor(site, user) }
  }
  const [colleague, rekeyed] = [await as('colleague@example.com'), await as('agency@example.com')]
  await changeTeam(await as('invoiced@example.com'), 'remove', colleague)
  await changePassword(rekeyed)
  const erased = ['enquiry@example.com', 'audited@example.com', 'agency-client@example.com']
  const staff = await staffClient(site)
  for (const email of erased) await erase(staff, email)
  await site.stop()
  await seedCustomers(site)
  const { leads } = await peopleIn(site)
  // That release recorded none of it.
  for (const table of ['erasures', 'protective_changes']) await site.sql(`DELETE FROM ${table}`)

  await restore(site, releasedBackup)
  await site.start()
  for (const email of erased) expect(await tablesHolding(site, email), email).toEqual([])
  expect((await peopleIn(site)).leads).toEqual(leads)
  expect(await rowOf(site, colleague)).toMatchObject({ role: null })
  expect(await signsIn(site, rekeyed.email, NEW_PASSWORD)).toBe(true)
})

test('a released database that was never upgraded counts too, unless it is the older', async () => {
  const site = await siteForTest()
  const machine = await elsewhere(site)
  await restore(machine, releasedBackup)
  const expected = await peopleIn(machine)
  expect((await restore(machine, releasedBackup)).applied).toBe('  1 invitation ended\n')

  const later = await elsewhere(site)
  copyData(release, later.dataDir)
  await later.sql("UPDATE users SET is_staff = 0 WHERE email = 'staff@example.com'")
  expect((await restore(later, releasedBackup)).applied).toContain('is off the staff')

  // As it was before the colleague signed up.
  const older = await elsewhere(site)
  copyData(release, older.dataDir)
  const { created_at: since } = await rowOf(older, { email: 'colleague@example.com' })
  for (const table of [
    'outbox',
    'tokens',
    'sessions',
    'sites',
    'leads',
    'users',
    'organizations',
  ]) {
    await older.sql(`DELETE FROM ${table} WHERE created_at >= ?`, since)
  }
  await older.sql("UPDATE users SET password_hash = 'an earlier one'")
  expect((await restore(older, releasedBackup)).warnings).toContain('The backup is newer')
  expect(await peopleIn(older)).toEqual(expected)
})
