import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { DAY } from '~/platform/time'
import { sqlTime } from '../../../dev/harness/accounts'
import { tablesHolding, staffClient } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { linkIn, mailTo, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { offerOn, postScan, reportAt, requestAudit, scanWith } from '../../../dev/harness/scans'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { logsSoFar, siteForTest, useSite } from '../../support/use-site'

const site = useSite()

async function stateOf(email, on = site) {
  const [row] = await on.sql(
    `SELECT status, (SELECT count(*) FROM reports WHERE lead_id = audit_requests.id) AS reports
     FROM audit_requests WHERE email = ?`,
    email,
  )
  return row
}
const UNTOUCHED = { status: 'pending', reports: 0 }

test('a scan becomes one report and one mail to each side, however often it is sent', async () => {
  const { email, code } = await requestAudit(site)
  const scan = scanWith()
  const answers = await Promise.all([1, 2, 3].map(() => postScan(site, code, scan)))

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201])
  expect(await stateOf(email)).toEqual({ status: 'reported', reports: 1 })
  await outboxDrained(site)
  const mails = [
    ...mailTo(site, email),
    ...mailTo(site, OWNER_EMAIL).filter(({ ReplyTo }) => ReplyTo === email),
  ].filter(({ Subject }) => Subject.includes('report'))
  expect(mails).toHaveLength(2)
  for (const mail of mails) {
    expect(mail.TextBody + mail.HtmlBody).not.toMatch(/Example Forms|grade/i)
  }
  const [toUnconfirmed, toOwner] = mails
  expect((await reportAt(linkIn(toUnconfirmed, '/reports/'))).siteUrl).toBe(scan.site_url)
  const inBackOffice = linkIn(toOwner, '/admin/reports/')
  expect((await reportAt(inBackOffice, await staffClient(site))).siteUrl).toBe(scan.site_url)
  expect((await createClient(site).get(inBackOffice)).location).toMatch(/^\/auth/)
  expect(toUnconfirmed.TextBody + toUnconfirmed.HtmlBody).not.toContain('clinic.example')
  expect(toOwner.TextBody).toMatch(/Site: clinic\.example\s+Result: .* within a day/)
})

test('tokens are kept only as hashes, and none serves for another purpose', async () => {
  const { code, zipPath } = await requestAudit(site)
  const { report_url } = await postScan(site, code)
  const [downloadToken, reportToken] = [zipPath.split('/')[2], report_url.split('/').at(-1)]
  const client = createClient(site)

  expect((await postScan(site, downloadToken)).status).toBe(401)
  expect((await postScan(site, reportToken)).status).toBe(401)
  expect((await client.get(`/reports/${code}`)).status).toBe(404)
  expect((await client.get(`/downloads/${reportToken}`)).status).toBe(404)

  const logs = await logsSoFar(site)
  for (const secret of [code, downloadToken, reportToken]) {
    const hash = createHash('sha256').update(secret).digest('hex')
    expect(await tablesHolding(site, hash)).toEqual(['tokens'])
    expect(await tablesHolding(site, secret)).toEqual([])
    expect(logs).not.toContain(secret)
  }
})

test.each([
  ['broken JSON', JSON.stringify(scanWith()).slice(0, -9), 400, /not valid JSON/],
  ['a newer format', { ...scanWith(), format: 2 }, 422, /format 2/],
  ['a wrong type', scanWith((it) => (it.accounts.administrators = 'two')), 422, /administrators/],
  ['deep nesting', '['.repeat(2_600_000), 422, /nested more than 32 levels/],
  ['over 5 MB', { ...scanWith(), padding: 'x'.repeat(5 * 2 ** 20) }, 413, /5 MB/],
])('%s is refused with a reason, and nothing is stored', async (_, scan, status, message) => {
  const { email, code } = await requestAudit(site)

  expect(await postScan(site, code, scan)).toMatchObject({
    status,
    message: expect.stringMatching(message),
  })
  expect(await stateOf(email)).toEqual(UNTOUCHED)
})

test('a body of undeclared length is cut off at 5 MB', async () => {
  const { code } = await requestAudit(site)
  const response = await createClient(site).send('/api/scans', {
    method: 'POST',
    headers: { Authorization: `Bearer ${code}` },
    body: new Blob([' '.repeat(5 * 2 ** 20 + 1)]).stream(),
    duplex: 'half',
  })
  expect([response.status, JSON.parse(response.text).error]).toEqual([413, 'too_large'])
})

test('an unknown, expired or revoked pairing code gets 401', async () => {
  const [expired, revoked, other] = await Promise.all([1, 2, 3].map(() => requestAudit(site)))
  const { report_url } = await postScan(site, revoked.code)
  await site.sql(
    'UPDATE tokens SET expires_at = ? WHERE lead_id = (SELECT id FROM leads WHERE email = ?)',
    ...[sqlTime(-1000), expired.email],
  )
  expect((await site.run(['revoke-audit', revoked.email.toUpperCase()])).stdout).toMatch(
    /^Revoked \d+/,
  )

  const refusal = (words) => ({ status: 401, message: expect.stringContaining(words) })
  expect(await postScan(site, 'nonsense')).toMatchObject(refusal('not one that we know'))
  expect(await postScan(site, expired.code)).toMatchObject(refusal('has expired'))
  expect(await postScan(site, revoked.code)).toMatchObject(refusal('withdrawn'))
  expect((await fetch(report_url)).status).toBe(404)
  expect((await fetch(site.url + revoked.zipPath)).status).toBe(404)
  expect((await postScan(site, other.code)).status).toBe(201)
})

test('an expired code gets its requester a new one, once a day, and the history stays', async () => {
  const { email, code } = await requestAudit(site)
  await postScan(site, code)
  const ofLead = 'lead_id = (SELECT id FROM leads WHERE email = ?)'
  await site.sql(`UPDATE tokens SET expires_at = ? WHERE ${ofLead}`, sqlTime(-1000), email)
  async function renewals() {
    await outboxDrained(site)
    return mailTo(site, email).filter(({ Subject }) => Subject.includes('pairing code'))
  }

  const refusals = await Promise.all([1, 2, 3].map(() => postScan(site, code)))
  expect(refusals.map(({ status }) => status)).toEqual([401, 401, 401])
  expect(new Set(refusals.map(({ message }) => message)).size).toBe(1)
  expect(refusals[0].message).toContain('We have emailed a link to a new one')
  expect(refusals[0].message).not.toMatch(/@|\/downloads\//)
  expect(await renewals()).toHaveLength(1)

  await site.sql(`UPDATE outbox SET created_at = ? WHERE ${ofLead}`, sqlTime(-DAY), email)
  await postScan(site, code)
  const [, second] = await renewals()
  const { dom } = await createClient(site).get(linkIn(second, '/downloads/'))
  const { report_url } = await postScan(site, offerOn(dom).code)
  expect((await reportAt(report_url)).changes).not.toBeNull()
  expect((await postScan(site, code)).status).toBe(401)
})

test('a scan is compared with the last of the same site and request, and no other', async () => {
  const first = await requestAudit(site)
  const sameEmail = await requestAudit(site, { email: first.email, company: 'Another Company' })
  const fixed = () => scanWith((signals) => (signals.settings.file_editing = false))
  const changesAfter = async (code, scan) =>
    (await reportAt((await postScan(site, code, scan)).report_url)).changes

  expect(await changesAfter(first.code, scanWith())).toBeNull()
  expect(await changesAfter(sameEmail.code, fixed())).toBeNull()
  expect(
    await changesAfter(first.code, { ...fixed(), site_url: 'https://other.example/' }),
  ).toBeNull()
  expect(await changesAfter(first.code, fixed())).toMatchObject({
    fixed: [{ id: 'file-editing' }],
  })
})

test('a failed write stores nothing and says so, and the retry succeeds', async () => {
  const { email, code } = await requestAudit(site)
  const scan = scanWith()
  await site.sql(
    `CREATE TRIGGER no_mail BEFORE INSERT ON outbox BEGIN SELECT RAISE(ABORT, 'full'); END`,
  )
  const refusal = await postScan(site, code, scan)
  await site.sql('DROP TRIGGER no_mail')

  expect(refusal).toMatchObject({ status: 503, message: expect.stringContaining('Reference:') })
  expect(await stateOf(email)).toEqual(UNTOUCHED)
  expect((await postScan(site, code, scan)).status).toBe(201)
  await waitForMail(site, email, 'report is ready')
})

test('one email can cause only so many reports an hour', async () => {
  const strict = await siteForTest({ RATE_LIMIT_SCALE: '0.1' })
  const { email, code } = await requestAudit(strict)
  await Promise.all([postScan(strict, code), postScan(strict, code)])

  expect(await postScan(strict, code)).toMatchObject({
    status: 429,
    message: expect.stringContaining('Try again in 60 minutes'),
  })
  expect((await stateOf(email, strict)).reports).toBe(2)
})
