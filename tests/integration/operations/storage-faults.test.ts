import { chmod, cp, readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { waitForMail } from '../../../dev/harness/mail'
import type { Site } from '../../../dev/harness/site'
import { canFaultDisks, smallDisk, UNPRIVILEGED } from '../../support/launchers'
import { siteForTest } from '../../support/use-site'

const send = (site: Site, fields: Record<string, string>) =>
  createClient(site).post('/contact', fields)

/** The form comes back filled in with a 503, other pages still load, and the log gives the cause. */
async function expectFailureReported(site: Site, fields: Record<string, string>, cause: RegExp) {
  const page = await send(site, fields)
  expect(page.status).toBe(503)
  expect(page.dom.querySelector('[name=email]')?.getAttribute('value')).toBe(fields.email)
  expect(page.dom.querySelector('textarea')?.text).toContain(fields.message)
  const reference = page.headers.get('x-request-id') ?? 'none'
  expect(page.dom.text).toContain(reference)
  await expect
    .poll(() => site.logs.filter((line) => line.includes(reference)).join())
    .toMatch(cause)
  expect(site.logs.join()).not.toContain(fields.email)
  for (const path of ['/', '/privacy', '/audit']) {
    expect((await createClient(site).get(path)).status).toBe(200)
  }
}

async function expectRecovery(site: Site, fields: Record<string, string>) {
  expect((await send(site, fields)).status).toBe(303)
  await waitForMail(site, 'owner@example.com', fields.email)
}

/** SQLite reuses the room in its write-ahead log, so a full disk may still take a few forms. */
async function sendUntilRefused(site: Site) {
  const acknowledged: string[] = []
  for (let refusals = 0; refusals < 3;) {
    const fields = contactFields()
    if ((await send(site, fields)).status === 303) acknowledged.push(fields.email)
    else refusals += 1
  }
  return acknowledged
}

const storedEmails = async (site: Site) =>
  (await site.sql('SELECT email FROM leads JOIN enquiries USING (id, email)')).map((r) => r.email)

test('a locked database fails the form with a 503, and a short lock is waited out', async () => {
  const site = await siteForTest()
  const fields = contactFields()
  const lock = await site.openDatabase().transaction('write')
  await expectFailureReported(site, fields, /database is locked/)

  const waiting = Array.from({ length: 20 }, () => send(site, contactFields()))
  expect((await createClient(site).get('/healthz')).status).toBe(200)
  expect(await storedEmails(site)).toEqual([])
  await lock.rollback()
  expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual(Array(20).fill(303))

  await expectRecovery(site, fields)
  expect(await storedEmails(site)).toHaveLength(21)
})

test.runIf(canFaultDisks)('a full disk loses nothing and needs no restart', async () => {
  const disk = await smallDisk()
  onTestFinished(disk.close)
  const site = await siteForTest({ DATA_DIR: disk.folder }, disk.command)
  const [before, during] = [contactFields(), contactFields()]
  await expectRecovery(site, before)

  const filler = join(disk.outside, 'filler')
  await expect(writeFile(filler, Buffer.alloc(20 * 2 ** 20))).rejects.toThrow('ENOSPC')
  const acknowledged = [before.email, ...(await sendUntilRefused(site))]
  await expectFailureReported(site, during, /disk is full/)
  const backup = await site.run(['backup'])
  expect(backup).toMatchObject({ code: 1, stderr: expect.stringMatching(/disk is full|no space/) })
  expect(await readdir(join(disk.outside, 'backups'))).toEqual([])
  expect((await site.run(['doctor'])).stdout).toMatch(/FAIL +Data folder: .*no space/)

  await site.stop('SIGKILL')
  await site.start()
  acknowledged.push(...(await sendUntilRefused(site)))
  await expectFailureReported(site, during, /disk is full/)

  await rm(filler)
  await expectRecovery(site, during)
  await site.stop()
  await cp(disk.outside, site.dataDir, { recursive: true })
  expect((await storedEmails(site)).sort()).toEqual([...acknowledged, during.email].sort())
  expect(await site.sql('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
})

test.runIf(canFaultDisks)('a read-only database still serves pages, and is named', async () => {
  const site = await siteForTest({}, UNPRIVILEGED)
  async function setMode(mode: number) {
    const files = (await readdir(site.dataDir)).filter((name) => name.startsWith('app.db'))
    for (const name of files) await chmod(join(site.dataDir, name), mode)
  }
  await site.stop()
  await setMode(0o400)
  await site.start()

  const fields = contactFields()
  await expectFailureReported(site, fields, /readonly database/)
  expect((await site.run(['doctor'])).stdout).toMatch(/FAIL +Database: .*readonly/)

  await site.stop()
  await setMode(0o600)
  await site.start()
  await expectRecovery(site, fields)
  expect(await storedEmails(site)).toEqual([fields.email])
})
