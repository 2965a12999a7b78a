import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { migrate } from '~/platform/db/apply-migrations.server'
import { db, transact } from '~/platform/db/client.server'
import { newEmail } from '../../dev/harness/mail'

beforeAll(async () => {
  vi.stubEnv('DATA_DIR', await mkdtemp(join(tmpdir(), 'transactions-')))
  await migrate()
})

afterAll(async () => {
  await db().$disconnect()
  await rm(process.env.DATA_DIR, { recursive: true })
})

const exists = async (email) => (await db().user.count({ where: { email } })) === 1

test.each([
  ['db()', () => db().user.count()],
  ['transact()', () => transact((tx) => tx.user.count())],
])('%s inside a transaction throws, and the transaction rolls back', async (_name, misuse) => {
  const email = newEmail()
  const work = transact(async (tx) => {
    await tx.user.create({ data: { email } })
    await setImmediate()
    await misuse()
  })
  await expect(work).rejects.toThrow('called inside a transaction')
  expect(await exists(email)).toBe(false)
})

test('a commit waits for the disk, and foreign keys are enforced', async () => {
  const [pragmas] = await db().$queryRaw`SELECT * FROM pragma_synchronous, pragma_foreign_keys`
  expect(Object.values(pragmas).map(Number)).toEqual([2, 1])
})

test('another request may call db() meanwhile, and reads after the commit', async () => {
  const email = newEmail()
  let markOpen, commit
  const isOpen = new Promise((resolve) => (markOpen = resolve))
  const work = transact(async (tx) => {
    await tx.user.create({ data: { email } })
    await new Promise((resolve) => markOpen((commit = resolve)))
  })
  await isOpen
  const read = exists(email)
  commit()
  await work
  expect(await read).toBe(true)
})

test('work that a transaction scheduled may call db() once it has ended', async () => {
  const email = newEmail()
  let resume, later
  await transact(async (tx) => {
    await tx.user.create({ data: { email } })
    later = new Promise((resolve) => (resume = resolve)).then(() => exists(email))
  })
  resume()
  expect(await later).toBe(true)
})

/** Starts the writes together, so that they share a transaction. Says which were acknowledged. */
async function writeTogether(emails, after) {
  const write = (email) =>
    transact(async (tx) => {
      await tx.user.create({ data: { email } })
      await after(tx, email)
    })
  return (await Promise.allSettled(emails.map(write))).map(({ status }) => status === 'fulfilled')
}

test('a write that throws is undone alone', async () => {
  const emails = [newEmail(), newEmail(), newEmail()]
  const acknowledged = await writeTogether(emails, (_tx, email) => {
    if (email === emails[1]) throw new Error('Refused')
  })
  expect(acknowledged).toEqual([true, false, true])
  expect(await Promise.all(emails.map(exists))).toEqual(acknowledged)
})

test('when SQLite rolls a whole group back, no write in it is acknowledged', async () => {
  const emails = [newEmail(), newEmail(), newEmail()]
  const acknowledged = await writeTogether(emails, async (tx, email) => {
    // The failure is swallowed, which is the hardest case: the write itself seems to succeed.
    const duplicate = 'INSERT OR ROLLBACK INTO users SELECT * FROM users'
    if (email === emails[1]) await tx.$executeRawUnsafe(duplicate).catch(() => null)
  })
  expect(acknowledged.slice(1)).toEqual([false, true])
  expect(await Promise.all(emails.map(exists))).toEqual(acknowledged)
})
