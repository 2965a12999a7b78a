import { expect } from 'vitest'
import { PASSWORD, sqlTime, totpCode } from '../../../dev/harness/accounts'
import { tellAsPostmark } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { linkIn, newEmail, waitForMail } from '../../../dev/harness/mail'
import { isSignedIn, NEW_PASSWORD, tryPassword } from '../accounts/steps'

/** Stops the site and restores. Returns what was printed, by heading, and where the old data went. */
export async function restore(site, file, ...options) {
  await site.stop()
  const { stdout, ...rest } = await site.run(['restore', file, ...options])
  expect(rest).toEqual({ code: 0, stderr: '' })
  const under = (heading) => new RegExp(`^${heading}.*\n((?:  .*\n)+)`, 'm').exec(stdout)?.[1] ?? ''
  return {
    applied: under('Applied again'),
    lost: under('Lost'),
    warnings: under('Check by hand'),
    replaced: /it replaced is in (.+)/.exec(stdout)?.[1],
  }
}

export const rowOf = async (site, { email }) =>
  (await site.sql('SELECT * FROM users WHERE email = ?', email))[0]

export async function changePassword({ client }, newPassword = NEW_PASSWORD, password = PASSWORD) {
  expect((await client.post('/account/password', { password, newPassword })).status).toBe(303)
}

export async function signsIn(site, email, password = PASSWORD, code = '') {
  const { client } = await tryPassword(site, email, password)
  if (code) await client.post('/auth/verify', { code })
  return isSignedIn(client)
}

export async function setUpTwoStep({ client }) {
  const shown = (page) =>
    page.dom.querySelectorAll('main code').map(({ text }) => text.replaceAll(' ', ''))
  const begun = await client.submit('/account/two-step', { change: 'set-up', password: PASSWORD })
  const [key] = shown(begun)
  const done = await client.submit('/account/two-step/set-up', { code: totpCode(key) })
  return { key, codes: shown(done) }
}

export async function subscriber(site) {
  const email = newEmail()
  await createClient(site).post('/audit', auditFields({ email, opted_in: 'on' }))
  const link = linkIn(await waitForMail(site, email), '/opt-out/')
  return {
    email,
    optOut: () => createClient(site).submit(link),
    undo: () => createClient(site).submit(link, { change: 'undo', opted_in: 'on' }),
  }
}

export const isOptedIn = async (site, { email }) =>
  (await site.sql('SELECT 1 FROM audit_requests WHERE email = ? AND opted_in', email)).length > 0

export async function complain(site, Email) {
  const event = { RecordType: 'SpamComplaint', Type: 'SpamComplaint', Email }
  expect((await tellAsPostmark(site, event)).status).toBe(200)
}

/** More owners, plans and connected sites than a query can have parameters. */
export async function seedCustomers(site) {
  const statements = [
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1100)
     INSERT INTO organizations (id, name, created_at) SELECT 'o' || i, 'Seeded', '${sqlTime()}' FROM n`,
    `INSERT INTO users (id, email, email_confirmed_at, organization_id, role, created_at)
     SELECT id, id || '@seeded.example', created_at, id, 'owner', created_at FROM seeded`,
    `INSERT INTO subscriptions (id, organization_id, provider, product, amount_cents, status,
       current_period_end, modified_at, created_at)
     SELECT id, id, 'invoice', 'sentinel', 250000, 'active', '${sqlTime(86_400_000)}', created_at,
       created_at FROM seeded`,
    `INSERT INTO sites (id, organization_id, url, created_at, care_since)
     SELECT id, id, 'https://' || id || '.example/', created_at, created_at FROM seeded`,
    `INSERT INTO connections (site_id, secret_hash, created_at, last_seen_at, due_at)
     SELECT id, id, created_at, created_at, created_at FROM seeded`,
  ]
  for (const statement of statements) {
    await site.sql(statement.replace('FROM seeded', "FROM organizations WHERE name = 'Seeded'"))
  }
}
