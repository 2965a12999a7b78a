// The migration that stored whom each lead and mail is about.
import { expect, onTestFinished, test } from 'vitest'
import { databaseIn } from '../../../dev/harness/database'
import { startSite } from '../../../dev/harness/site'
import { scratchFolder } from '../../support/scratch'
import { copyData, releases } from './releases'

const at = (minute, ms = 0) =>
  new Date(Date.UTC(2026, 11, 25, 9, minute, 0, ms)).toISOString().replace('Z', '+00:00')

const accounts = [
  ['ann', 'returned@x.example', at(50)],
  ['bob', 'bob@x.example', at(20)],
  ['cy', 'passed@x.example', at(25)],
  ['squatter', 'left@x.example', null],
]

const earlierEmails = [
  ['ann', 'returned@x.example', at(5)],
  ['ann', 'passed@x.example', at(10)],
  ['bob', 'passed@x.example', at(20)],
  ['ann', 'left@x.example', at(50)],
]

/** A row's email and time, and whom it is about. */
const cases = [
  ['passed@x.example', at(1), 'ann'],
  ['passed@x.example', at(10), 'ann'],
  ['passed@x.example', at(10, 1), 'bob'],
  ['passed@x.example', at(20), 'bob'],
  ['passed@x.example', at(21), 'cy'],
  ['returned@x.example', at(2), 'ann'],
  ['returned@x.example', at(55), 'ann'],
  ['left@x.example', at(40), 'ann'],
  ['left@x.example', at(51), null],
  ['bob@x.example', at(0), 'bob'],
  ['stranger@x.example', at(3), null],
]

async function upgrade(release, prepare) {
  const dataDir = await scratchFolder()
  copyData(release, dataDir)
  await prepare?.(databaseIn(dataDir).sql)
  const site = await startSite({
    DATA_DIR: dataDir,
    POSTMARK_SERVER_TOKEN: '',
    POLAR_ACCESS_TOKEN: '',
  })
  onTestFinished(site.close)
  return site.sql
}

/** The releases' rule, which went by a row's email and its time. */
async function releasedRule(sql) {
  const earlier = await sql('SELECT * FROM earlier_emails ORDER BY held_until')
  const confirmed = await sql('SELECT * FROM users WHERE email_confirmed_at IS NOT NULL')
  return ({ email, created_at }) =>
    earlier.find((one) => one.email === email && one.held_until >= created_at)?.user_id ??
    confirmed.find((user) => user.email === email)?.id ??
    null
}

async function expectReleasedRule(sql) {
  const personOf = await releasedRule(sql)
  const rows = await sql(
    `SELECT id, email, created_at, person_id FROM leads UNION ALL
     SELECT id, recipient, created_at, person_id FROM outbox`,
  )
  expect(rows.some((row) => row.person_id)).toBe(true)
  expect(rows).toEqual(rows.map((row) => ({ ...row, person_id: personOf(row) })))
}

test.each(releases)('each lead and mail of $name is about whom it was', async (release) => {
  await expectReleasedRule(await upgrade(release))
})

test('the rows of an email that passed between people go to whoever had it then', async () => {
  const release = releases.find(({ name }) => name === '8bccf40')
  const sql = await upgrade(release, async (sql) => {
    for (const account of accounts) {
      await sql('INSERT INTO users (id, email, email_confirmed_at) VALUES (?, ?, ?)', ...account)
    }
    for (const [index, row] of earlierEmails.entries()) {
      await sql(
        'INSERT INTO earlier_emails (id, user_id, email, held_until) VALUES (?, ?, ?, ?)',
        ...[`case-${index}`, ...row],
      )
    }
    for (const [index, [email, time]] of cases.entries()) {
      const row = [`case-${index}`, email, time]
      await sql(
        `INSERT INTO leads (id, email, created_at, kind, fingerprint, user_id)
         VALUES (?, ?, ?, 'enquiry', '', 'bob')`,
        ...row,
      )
      await sql(
        `INSERT INTO outbox (id, recipient, created_at, kind, subject, status)
         VALUES (?, ?, ?, 'confirmation', '', 'sent')`,
        ...row,
      )
    }
  })

  for (const table of ['leads', 'outbox']) {
    const rows = await sql(`SELECT person_id FROM ${table} WHERE id LIKE 'case-%' ORDER BY rowid`)
    expect(
      rows.map((row) => row.person_id),
      table,
    ).toEqual(cases.map(([, , person]) => person))
  }
  await expectReleasedRule(sql)
})
