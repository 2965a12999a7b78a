import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdir, readFile, stat, utimes } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { generateIdentity, identityToRecipient } from 'age-encryption'
import { expect, onTestFinished, test } from 'vitest'
import { RAMPART } from '../../../dev/harness/site'
import { backupUnderWay, slowBackupsDown, unfinishedIn } from '../../support/backups'
import { siteForTest } from '../../support/use-site'

async function largeSite(settings = {}) {
  const site = await siteForTest(settings)
  await site.stop()
  await slowBackupsDown(site)
  return { site, folder: join(site.dataDir, 'backups') }
}

function startBackup({ env }) {
  const [node, ...launch] = RAMPART
  const child = spawn(node, [...launch, 'backup'], { env, stdio: 'ignore' })
  onTestFinished(() => void child.kill('SIGKILL'))
  return { child, exit: once(child, 'exit') }
}

test('SIGTERM leaves nothing of a backup, whether the server or the operator began it', async () => {
  const { site, folder } = await largeSite()
  await utimes(join(site.dataDir, 'data-key'), 0, 0)
  await site.start()
  await backupUnderWay(folder)
  expect(await site.stop()).toBe(0)
  expect(await readdir(folder)).toEqual([])

  const { child, exit } = startBackup(site)
  await backupUnderWay(folder)
  child.kill('SIGTERM')
  expect(await exit).toEqual([143, null])
  expect(await readdir(folder)).toEqual([])
})

test('a start removes what a killed backup left, and not what a live one is writing', async () => {
  const BACKUP_AGE_RECIPIENTS = await identityToRecipient(await generateIdentity())
  const { site, folder } = await largeSite({ BACKUP_AGE_RECIPIENTS })
  const { child, exit } = startBackup(site)
  const partial = await backupUnderWay(folder)
  await expect.poll(async () => (await stat(partial)).size, { interval: 5 }).toBeGreaterThan(100)
  child.kill('SIGSTOP')
  expect((await site.run(['migrate'])).code).toBe(0)
  child.kill('SIGKILL')
  await exit

  // Even now, all that BACKUP_DIR holds is encrypted.
  expect(await readdir(folder, { recursive: true })).toHaveLength(2)
  expect(await readdir(dirname(partial))).toEqual(['backup'])
  expect(await readFile(partial, 'latin1')).toMatch(/^age-encryption\.org\/v1\n/)
  expect(unfinishedIn(site.dataDir)).toHaveLength(1)

  await site.start()
  expect([await readdir(folder), unfinishedIn(site.dataDir)]).toEqual([[], []])
})
