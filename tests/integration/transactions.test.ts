import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { db, transact } from '~/platform/db/client.server'
import { migrate } from '~/platform/db/migrate.server'
import { newEmail } from '../support/mail'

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
