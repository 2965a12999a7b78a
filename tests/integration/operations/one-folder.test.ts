import { execFile } from 'node:child_process'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { RAMPART } from '../../../dev/harness/site'
import { freePort } from '../../../dev/stand-ins/loopback'
import { backUp, refusal } from '../../support/backups'
import { canFaultDisks } from '../../support/launchers'
import { scratchFolder } from '../../support/scratch'
import { siteForTest, useSite } from '../../support/use-site'

const site = useSite()

const launch = ([program, ...args], options) =>
  promisify(execFile)(program, args, options).then(
    (output) => ({ ...output, code: 0 }),
    ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
  )

test('a second server is refused, commands are not, and a killed server leaves no lock', async () => {
  expect(await site.run(['serve'], { PORT: String(await freePort()) })).toMatchObject(
    refusal(`Another server is running on ${site.dataDir}. Stop it first`),
  )
  expect((await site.run(['migrate'])).code).toBe(0)
  await site.stop('SIGKILL')
  await site.start()
  expect((await createClient(site).get('/healthz')).status).toBe(200)
})

test.runIf(canFaultDisks)('so is one that cannot see the first, as in a container', async () => {
  const env = { ...site.env, PORT: String(await freePort()) }
  const isolated = ['unshare', '--map-root-user', '--pid', '--kill-child', ...RAMPART, 'serve']
  expect(await launch(isolated, { env })).toMatchObject(refusal('Another server is running'))
})

test('without DATA_DIR a command names the folder that it tried, and makes none', async () => {
  const cwd = await scratchFolder()
  const rampart = (...args) => launch([...RAMPART, ...args], { cwd, env: {} })
  const folder = join(cwd, 'data')
  for (const args of [
    ['staff', 'add', 'kim@example.com'],
    ['revoke-audit', 'kim@example.com'],
    ['feed', 'feed.json'],
    ['backup'],
    ['backup', '--list'],
    ['reset-key', '--yes'],
  ]) {
    expect(await rampart(...args), args[0]).toMatchObject(
      refusal(`no site in ${folder}. Set DATA_DIR`),
    )
  }
  expect(await rampart('restore', await backUp(site))).toMatchObject(refusal(`no folder ${folder}`))
  expect((await rampart('doctor')).stdout).toContain(`Data folder: There is no site in ${folder}`)
  expect(await readdir(cwd)).toEqual([])

  expect((await rampart('migrate')).code).toBe(0)
  expect((await rampart('staff', 'add', 'kim@example.com')).code).toBe(0)
})

test('a BACKUP_DIR that cannot be written is named at start and by doctor', async () => {
  const BACKUP_DIR = join(site.dataDir, 'data-key', 'backups')
  const own = await siteForTest({ BACKUP_DIR })
  const problem = `No backup can be written to ${BACKUP_DIR}`
  expect(own.logs.find((line) => line.includes(problem))).toContain('"level":"error"')
  expect((await own.run(['doctor'])).stdout).toContain(`FAIL  Backups: ${problem}`)
})
