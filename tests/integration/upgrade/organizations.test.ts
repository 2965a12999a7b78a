// The migration that gave the first release's rows their owners.
import { expect, onTestFinished, test } from 'vitest'
import { databaseIn } from '../../../dev/harness/database'
import { startSite } from '../../../dev/harness/site'
import { scratchFolder } from '../../support/scratch'
import { copyData, releases } from './releases'
import { openReleased } from './rows'

const release = releases.find(({ name }) => name === '14127af')
const { manifest } = release

const at = (minute, ms = 0) =>
  new Date(Date.UTC(2026, 11, 25, 9, minute, 0, ms)).toISOString().replace('Z', '+00:00')

/** Adds rows as the release wrote them, for the cases that its fixture lacks. */
async function addCases(sql) {
  let count = 0
  const mail = (kind, recipient, time) =>
    sql(
      "INSERT INTO outbox (id, kind, recipient, subject, status, created_at) VALUES (?, ?, ?, '', 'sent', ?)",
      `m${++count}`,
      kind,
      recipient,
      time,
    )
  async function change(from, to, minute, mistyped) {
    await mail('email-change-asked', from, at(minute))
    if (mistyped) await mail('new-email-confirmation', mistyped, at(minute))
    await mail('new-email-confirmation', to, at(minute, 1))
    await mail('email-changed', from, at(minute + 1, 5))
  }
  const user = (id, email, confirmed) =>
    sql(
      'INSERT INTO users (id, email, email_confirmed_at, created_at) VALUES (?, ?, ?, ?)',
      id,
      email,
      confirmed,
      at(0),
    )

  await change('first@x.example', 'second@x.example', 10)
  await change('second@x.example', 'third@x.example', 20)
  await user('twice', 'third@x.example', at(21))
  await user('newcomer', 'first@x.example', at(30))
  await change('before@x.example', 'right@x.example', 40, 'wrong@x.example')
  await user('mistyped', 'right@x.example', at(41))
  await user('squatter', 'visitor@x.example', null)

  await sql(
    "INSERT INTO leads (id, kind, email, fingerprint, created_at) VALUES ('visitor', 'audit', 'visitor@x.example', '', ?)",
    at(1),
  )
  for (const [index, siteUrl] of [
    'http://one.example',
    'https://two.example',
    'https://one.example',
  ].entries()) {
    await sql(
      "INSERT INTO reports (id, lead_id, grade, content, created_at) VALUES (?, 'visitor', 'C', ?, ?)",
      `r${index}`,
      JSON.stringify({ siteUrl }),
      at(index),
    )
  }
}

test('gives each row its owner', async () => {
  const dataDir = await scratchFolder()
  copyData(release, dataDir)
  await addCases(databaseIn(dataDir).sql)
  const site = await startSite({
    DATA_DIR: dataDir,
    POSTMARK_SERVER_TOKEN: '',
    POLAR_ACCESS_TOKEN: '',
  })
  onTestFinished(site.close)
  const lines = async (query) =>
    (await site.sql(query)).map((row) => Object.values(row).join(' ')).sort()

  const withOrganization = [...manifest.buyers, manifest.openCheckout, manifest.audit]
  expect(
    await lines("SELECT email FROM users WHERE organization_id = id AND role = 'owner'"),
  ).toEqual(withOrganization.map(({ email }) => email).sort())
  expect(await lines('SELECT name FROM organizations')).toEqual(
    expect.arrayContaining(['The guardian company', 'enterprise.example']),
  )
  expect(await lines('SELECT count(*) FROM organizations')).toEqual([
    String(withOrganization.length),
  ])

  const polar = JSON.parse(String(release.read('polar-ledger.json')))
  expect(await lines('SELECT id, organization_id, checkout_id FROM subscriptions')).toEqual(
    polar.subscriptions
      .map(({ id, customer, checkout_id }) => `${id} ${customer.external_id} ${checkout_id}`)
      .sort(),
  )

  expect(
    await lines(
      'SELECT u.email, e.email AS earlier FROM earlier_emails e JOIN users u ON u.id = user_id',
    ),
  ).toEqual([
    `${manifest.changedEmail.email} ${manifest.changedEmail.earlierEmail}`,
    'right@x.example before@x.example',
    'third@x.example first@x.example',
    'third@x.example second@x.example',
  ])

  expect(
    await lines(`SELECT url, organization_id IS NULL, group_concat(r.id) FROM sites s
      JOIN reports r ON site_id = s.id WHERE s.lead_id = 'visitor' GROUP BY s.id`),
  ).toEqual(['https://one.example 1 r0,r2', 'https://two.example 1 r1'])

  const released = await openReleased(release)
  const owners = await released(`SELECT l.id, coalesce(l.user_id, u.id) AS owner FROM leads l
    LEFT JOIN users u ON u.email = l.email AND u.email_confirmed_at IS NOT NULL`)
  expect(await lines('SELECT id, user_id FROM leads')).toEqual(
    ['visitor ', ...owners.map(({ id, owner }) => `${id} ${owner ?? ''}`)].sort(),
  )
})
