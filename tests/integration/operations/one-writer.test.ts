import { createHash } from 'node:crypto'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'libsql'
import { expect, onTestFinished, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { auditFields, contactFields } from '../../../dev/harness/forms'
import { feedOf, feedRecord } from '../../../dev/harness/wordfence-feed'
import { countLeads } from '../../support/backups'
import { siteForTest } from '../../support/use-site'

/** Takes the lock as another `rampart` process would. SQLite's own locks on app.db stay free. */
function holdWriteLock({ dataDir }) {
  const lock = new Database(join(dataDir, 'write.lock'), { timeout: 10_000 })
  lock.exec('BEGIN IMMEDIATE')
  const release = () => void (lock.inTransaction && lock.exec('ROLLBACK'))
  onTestFinished(release)
  return release
}

/** A commit changes the log, and a checkpoint changes the database. */
const fingerprint = ({ dataDir }) =>
  Promise.all(
    ['app.db', 'app.db-wal'].map(async (name) =>
      createHash('sha256')
        .update(await readFile(join(dataDir, name)))
        .digest('hex'),
    ),
  )

test('while another process holds the lock, nothing writes or checkpoints, and reading goes on', async () => {
  const site = await siteForTest()
  const feed = join(site.dataDir, 'feed.json')
  await writeFile(feed, feedOf(feedRecord('a')))
  const release = holdWriteLock(site)
  const before = await fingerprint(site)

  const writers = [
    ['staff', 'add', 'kim@example.com'],
    ['revoke-audit', 'kim@example.com'],
    ['migrate'],
  ].map((args) => site.run(args))
  const refused = createClient(site).post('/contact', contactFields())
  for (const args of [['backup'], ['feed', feed]]) expect((await site.run(args)).stderr).toBe('')
  expect((await site.run(['doctor'])).stdout).toMatch(/ok +Database:/)
  expect((await refused).status).toBe(503)
  expect((await createClient(site).get('/healthz')).status).toBe(200)
  expect(await fingerprint(site)).toEqual(before)

  release()
  expect((await Promise.all(writers)).map(({ stderr }) => stderr)).toEqual(['', '', ''])
  expect((await createClient(site).post('/contact', contactFields())).status).toBe(303)
  expect(await site.sql('SELECT email FROM users WHERE is_staff')).toEqual([
    { email: 'kim@example.com' },
  ])
})

test('a server that starts while a command writes waits its turn', async () => {
  const site = await siteForTest()
  await site.stop()
  const release = holdWriteLock(site)
  const started = site.start().then(() => 'listening')
  expect(await Promise.race([started, sleep(3000, 'waiting')])).toBe('waiting')
  release()
  expect(await started).toBe('listening')
})

test('processes that make a new site at the same moment agree on its key', async () => {
  let migrations
  const site = await siteForTest({}, undefined, ({ run }) => {
    migrations = Promise.all([run(['migrate']), run(['migrate'])])
  })
  // One that comes before the server has migrated is turned away.
  for (const { stderr } of await migrations) expect(stderr).toMatch(/^$|a server is running/)
  expect((await site.run(['doctor'])).stdout).toMatch(/ok +Data key:/)
})

test('commands and a busy server lose none of their writes', async () => {
  const site = await siteForTest()
  let [sent, isDone] = [0, false]
  async function sendLeads() {
    for (; !isDone; sent += 1) {
      expect((await createClient(site).post('/audit', auditFields())).status).toBe(303)
    }
  }
  async function addStaff() {
    const add = (name) => site.run(['staff', 'add', `${name}@example.com`])
    const results = await Promise.all(['a', 'b', 'c'].map(add))
    isDone = true
    expect(results.map(({ stderr }) => stderr)).toEqual(['', '', ''])
  }
  await Promise.all([sendLeads(), sendLeads(), addStaff()])

  await site.stop('SIGKILL')
  expect(await countLeads(site)).toBe(sent)
  expect(await site.sql('SELECT id FROM users WHERE is_staff')).toHaveLength(3)
  expect(await site.sql('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
})
