import { readdir, rm, utimes, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { sqlTime } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { shiftedClockSettings } from '../../../dev/releases/shift-clock'
import { siteForTest } from '../../support/use-site'

const DAY = 86_400_000
const YEAR = 365 * DAY
const METRICS_TOKEN = 'a-token-for-the-scraper'

async function restartUntil(site, offset, message) {
  await site.stop()
  site.logs.length = 0
  await site.start(shiftedClockSettings(offset))
  await expect.poll(() => site.logs.join(), { timeout: 20_000 }).toContain(message)
}

test('a start with the clock a year fast deletes nothing, and backups go on after it', async () => {
  const site = await siteForTest({ METRICS_TOKEN })
  const folder = join(site.dataDir, 'backups')
  const earlier = [5, 4, 3, 2].map(
    (days) =>
      `rampart-${new Date(Date.now() - days * DAY).toISOString().replaceAll(':', '')}-routine.db.gz`,
  )
  await site.stop()
  for (const name of earlier) await writeFile(join(folder, name), 'a backup')
  await site.sql(
    "INSERT INTO users (id, email, created_at) VALUES ('new', 'new@example.com', ?)",
    sqlTime(),
  )
  await site.sql(
    "INSERT INTO tokens (hash, purpose, expires_at) VALUES ('link', 'any', ?)",
    sqlTime(DAY),
  )
  const rows = () => site.sql('SELECT id FROM users UNION ALL SELECT hash FROM tokens')

  await restartUntil(site, YEAR, 'Backed up')
  const skipped = site.logs.filter((line) => line.includes('Job skipped'))
  expect(skipped.map((line) => JSON.parse(line).job)).toEqual(
    expect.arrayContaining(['unconfirmed-accounts', 'connections', 'summaries', 'purge']),
  )
  expect((await site.run(['doctor'])).stdout).toMatch(/FAIL +Clock: .* Correct the clock/)
  expect(await rows()).toHaveLength(2)
  const names = (await readdir(folder)).sort()
  expect(names.slice(0, -1)).toEqual(earlier)
  const future = join(folder, names.at(-1))

  await restartUntil(site, 0, 'Backed up')
  const { stdout } = await site.run(['doctor'])
  expect(stdout).toMatch(/ok +Clock/)
  expect(stdout).toMatch(new RegExp(`FAIL +Backups: .* dated in the future.*${future}`))
  const listed = (await site.run(['backup', '--list'])).stdout.trim().split('\n')
  expect([listed.length, listed.at(-1)]).toEqual([6, future])
  const metrics = await createClient(site).get('/metrics', {
    authorization: `Bearer ${METRICS_TOKEN}`,
  })
  const [, seconds] = /^rampart_backup_last_timestamp_seconds (.+)$/m.exec(metrics.text)
  expect(Math.abs(seconds * 1000 - Date.now())).toBeLessThan(DAY)
  await rm(future)
  expect((await site.run(['doctor'])).stdout).toMatch(/ok +Backups/)

  // The operator says that a year has really passed.
  await site.stop()
  await rm(join(site.dataDir, 'last-run'))
  await restartUntil(site, YEAR, 'Backed up')
  await expect.poll(rows).toEqual([])
  expect(await readdir(folder)).toHaveLength(3)
})

test('a site that first started under a fast clock takes its first backup', async () => {
  const site = await siteForTest()
  const nextYear = new Date(Date.now() + YEAR)
  await utimes(join(site.dataDir, 'data-key'), nextYear, nextYear)
  await restartUntil(site, 0, 'Backed up')
  expect(await readdir(join(site.dataDir, 'backups'))).toHaveLength(1)
})

test('setting the clock neither lifts a rate limit nor lengthens it', async () => {
  const site = await siteForTest({
    RATE_LIMIT_SCALE: '0.01',
    NODE_OPTIONS: `--import=${pathToFileURL(resolve('tests/support/step-clock.js'))}`,
    CLOCK_STEPS_MS: [YEAR, -2 * YEAR].join(),
  })
  const send = () => createClient(site).post('/contact', contactFields())
  expect((await send()).status).toBe(303)
  for (const step of ['forward', 'back']) {
    site.logs.length = 0
    process.kill(site.pid(), 'SIGUSR2')
    await expect.poll(() => site.logs).toContain('The clock was set')
    const { status, headers } = await send()
    expect(status, step).toBe(429)
    expect(Number(headers.get('retry-after') ?? NaN), step).toBeLessThanOrEqual(3600)
  }
})
