import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createUser, totpCode } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { databaseIn } from '../../../dev/harness/database'
import { contactFields } from '../../../dev/harness/forms'
import { waitForMail } from '../../../dev/harness/mail'
import { backUp, countLeads, refusal } from '../../support/backups'
import { scratchFolder } from '../../support/scratch'
import { siteForTest } from '../../support/use-site'
import { copyData, releases } from '../upgrade/releases'

// `migrate` makes the same checks as `serve`, and loads much less.

const anotherKey = () => randomBytes(32).toString('hex')
const [release] = releases

async function signIn(site, { email, password }) {
  const browser = createClient(site)
  const { location } = await browser.post('/auth', { email, password })
  return { browser, location }
}

test('a missing, empty or wrong data key stops the start, and an older backup gives it back', async () => {
  const site = await siteForTest({ POSTMARK_SERVER_TOKEN: '' })
  const backup = await backUp(site)
  const user = await createUser(site, { totp: true })
  const lead = contactFields()
  await createClient(site).post('/contact', lead)
  await site.stop()
  const file = join(site.dataDir, 'data-key')
  const advice = '.*restore <backup> --key-only.*reset-key'

  await rm(file)
  expect(await site.run(['serve'])).toMatchObject(refusal(`${file} is missing${advice}`))
  expect(existsSync(file)).toBe(false)
  await writeFile(file, '')
  expect(await site.run(['migrate'])).toMatchObject(refusal(`is empty or damaged${advice}`))
  const wrong = anotherKey()
  await writeFile(file, wrong)
  for (const command of ['migrate', 'backup']) {
    expect(await site.run([command])).toMatchObject(refusal(`belongs to another database${advice}`))
  }
  expect((await site.run(['doctor'])).stdout).toMatch(/FAIL +Data key: .* belongs to another/)

  expect(await site.run(['restore', release.path('backup.db.gz'), '--key-only'])).toMatchObject(
    refusal("Nothing was changed: the key in .* is not this database's"),
  )
  expect((await site.run(['restore', backup, '--key-only'])).code).toBe(0)
  const kept = (await readdir(site.dataDir)).find((name) => name.startsWith('data-key.replaced'))
  expect(await readFile(join(site.dataDir, kept), 'utf8')).toBe(wrong)

  await site.start(site.postmark.settings)
  await waitForMail(site, 'owner@example.com', lead.email)
  const { browser, location } = await signIn(site, user)
  await browser.post(location, { code: totpCode(user.totpKey) })
  expect((await browser.get('/account')).text).toContain(user.email)
})

test('a key that is lost for good is replaced on request, and people can sign in again', async () => {
  const site = await siteForTest()
  const user = await createUser(site, { totp: true })
  await createClient(site).post('/contact', contactFields())
  const file = join(site.dataDir, 'data-key')
  await rm(file)
  expect(await site.run(['reset-key', '--yes'])).toMatchObject(refusal('Stop it first'))
  await site.stop()

  expect(await site.run(['reset-key'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/two-step verification is turned off[^]*reset-key --yes/),
  })
  expect(existsSync(file)).toBe(false)
  expect((await site.run(['reset-key', '--yes'])).stdout).toContain('off for 1 account.')
  expect(await site.run(['reset-key', '--yes'])).toMatchObject(refusal('is the right key'))

  await site.start()
  await waitForMail(site, user.email, /two-step/i)
  const { browser } = await signIn(site, user)
  expect((await browser.get('/account')).text).toContain(user.email)
  expect(await countLeads(site)).toBe(1)
})

test('data from a release that recorded no key is checked too, before it is migrated', async () => {
  const site = await siteForTest({}, undefined, async ({ dataDir, run }) => {
    copyData(release, dataDir)
    await rm(join(dataDir, 'data-key'))
    expect(await run(['migrate'])).toMatchObject(refusal('data-key is missing'))
    await writeFile(join(dataDir, 'data-key'), anotherKey())
    expect(await run(['migrate'])).toMatchObject(refusal('belongs to another database'))
    expect(existsSync(join(dataDir, 'backups'))).toBe(false)
    await run(['restore', release.path('backup.db.gz'), '--key-only'])
  })
  expect(await countLeads(site)).toBeGreaterThan(0)
})

test('an empty session secret stops the start, and a missing one is replaced with a warning', async () => {
  const site = await siteForTest()
  await site.stop()
  expect(site.logs.join()).not.toContain('session-secret')
  const file = join(site.dataDir, 'session-secret')
  await writeFile(file, '\n')
  expect(await site.run(['migrate'])).toMatchObject(
    refusal('secret is empty or damaged. Delete it'),
  )

  await rm(file)
  await site.start()
  expect(site.logs.join()).toContain('There was no session-secret')
  expect((await createClient(site).post('/contact', contactFields())).status).toBe(303)
})

test('a lost database stops the start until it is restored, or given up', async () => {
  const BACKUP_DIR = await scratchFolder()
  const site = await siteForTest({ BACKUP_DIR })
  await createClient(site).post('/contact', contactFields())
  const backup = await backUp(site)
  await site.stop()
  const file = join(site.dataDir, 'app.db')
  const lose = () =>
    Promise.all(['', '-wal', '-shm'].map((suffix) => rm(file + suffix, { force: true })))
  const lost = refusal('app.db is missing or empty.*rampart restore.*migrate --start-empty')

  await lose()
  expect(await site.run(['serve'], { BACKUP_DIR: '' })).toMatchObject(lost)
  expect(await site.run(['staff', 'add', 'kim@example.com'])).toMatchObject(lost)
  expect((await site.run(['doctor'])).stdout).toMatch(/FAIL +Database: .* missing or empty/)
  expect(existsSync(file)).toBe(false)
  // As when the data's volume is not mounted, and the backups' is.
  expect(await site.run(['migrate'], { DATA_DIR: await scratchFolder() })).toMatchObject(lost)
  await writeFile(file, '')
  expect(await site.run(['migrate'])).toMatchObject(lost)

  expect((await site.run(['restore', backup])).code).toBe(0)
  expect(await site.run(['migrate', '--start-empty'])).toMatchObject(refusal('holds a site'))
  expect(await countLeads(site)).toBe(1)

  await lose()
  expect((await site.run(['migrate', '--start-empty'])).code).toBe(0)
  await site.start()
  expect(await countLeads(site)).toBe(0)
})

test('a first start that was killed before it wrote its keys is not taken for a loss', async () => {
  const site = await siteForTest({}, undefined, async ({ dataDir, run }) => {
    await writeFile(join(dataDir, 'app.db'), '')
    expect((await run(['migrate'])).code).toBe(0)
    await databaseIn(dataDir).sql('PRAGMA user_version = 0')
    for (const name of ['data-key', 'session-secret']) await rm(join(dataDir, name))
  })
  expect((await createClient(site).post('/contact', contactFields())).status).toBe(303)
})
