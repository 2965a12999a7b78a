import { expect, onTestFinished, test } from 'vitest'
import { databaseIn } from '../../../dev/harness/database'
import { startSite } from '../../../dev/harness/site'
import { scratchFolder } from '../../support/scratch'
import { copyData, releases } from './releases'

const release = releases.find(({ name }) => name === '8bccf40')

const day = (number) => `2026-12-0${number}T12:00:00.000+00:00`

test('stored alerts get their organization, and a later unticked box withdraws a consent', async () => {
  const dataDir = await scratchFolder()
  copyData(release, dataDir)
  const { sql } = databaseIn(dataDir)
  await sql("INSERT INTO organizations (id, name) VALUES ('a', 'A'), ('b', 'B')")
  await sql(`INSERT INTO sites (id, organization_id, url) VALUES ('1', 'a', 'https://a.example/blog'),
    ('2', 'b', 'https://www.a.example'), ('3', 'a', 'https://both.example/'), ('4', 'b', 'https://both.example/')`)
  await sql(`INSERT INTO outbox (id, kind, status, subject) VALUES
    ('case-1', 'owner-care-moved', 'sent', 'Has a.example moved?'),
    ('case-2', 'owner-care-silent', 'sent', 'No word from www.a.example'),
    ('case-3', 'owner-care-silent', 'sent', 'No word from both.example')`)
  const answers = [
    ['x', true],
    ['x', false],
    ['y', false],
    ['y', true],
  ]
  for (const [index, [email, isTicked]] of answers.entries()) {
    const [id, time] = [`case-${index}`, day(index + 1)]
    await sql(
      "INSERT INTO leads (id, kind, email, fingerprint, created_at) VALUES (?, 'audit', ?, '', ?)",
      id,
      email,
      time,
    )
    await sql(
      `INSERT INTO audit_requests (id, email, website_url, industry, uses_wordpress, has_wp_security,
         has_accessibility_measures, opted_in, opted_in_at) VALUES (?, ?, '', '', 0, 0, 0, ?, ?)`,
      ...[id, email, isTicked, isTicked ? time : null],
    )
  }
  const site = await startSite({
    DATA_DIR: dataDir,
    POSTMARK_SERVER_TOKEN: '',
    POLAR_ACCESS_TOKEN: '',
  })
  onTestFinished(site.close)

  const cases = async (columns, table) =>
    (await site.sql(`SELECT ${columns} FROM ${table} WHERE id LIKE 'case-%' ORDER BY id`)).map(
      Object.values,
    )
  expect(await cases('organization_id', 'outbox')).toEqual([['a'], ['b'], [null]])
  expect(await cases('opted_in, opted_out_at', 'audit_requests')).toEqual([
    [0, day(2)],
    [0, null],
    [0, null],
    [1, null],
  ])
})
