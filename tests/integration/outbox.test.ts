import { createHash, randomBytes } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { createUser, sqlTime } from '../../dev/harness/accounts'
import { databaseFiles, encodingsOf } from '../../dev/harness/admin'
import { createClient } from '../../dev/harness/client'
import { auditFields, prospectFields } from '../../dev/harness/forms'
import { mailTo, outboxDrained, waitForMail } from '../../dev/harness/mail'
import { seedWaitingMail } from '../../dev/harness/seed-mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { logsSoFar, siteForTest, useSite } from '../support/use-site'

const site = useSite()

afterEach(async () => {
  Object.assign(site.postmark, { fault: null, delayMs: 0 })
  await outboxDrained(site)
})

const queuedFor = async (email, on = site) =>
  (await on.sql('SELECT * FROM outbox WHERE recipient = ?', email))[0]

async function requestAudit(on = site) {
  const fields = auditFields({ opted_in: 'on' })
  expect((await createClient(on).post('/audit', fields)).status).toBe(303)
  return fields.email
}

test('no token of a waiting mail can be read in the database files', async () => {
  site.postmark.fault = 'down'
  const [requester, user] = [await requestAudit(), await createUser(site)]
  await createClient(site).post('/auth/reset', { email: user.email })
  const rows = [await queuedFor(requester), await queuedFor(user.email)]
  const files = await databaseFiles(site)
  for (const { status, body } of rows) {
    expect(status).toBe('waiting')
    // SQLite splits a long value between pages, so only one end of it need be in one piece.
    expect([body.slice(0, 40), body.slice(-40)].some((end) => files.includes(end))).toBe(true)
  }
  const stored = [files, ...rows.map(({ body }) => body)].join()

  site.postmark.fault = null
  const delivered = [await waitForMail(site, requester), await waitForMail(site, user.email)]
  const tokens = new Set(delivered.flatMap(({ TextBody }) => TextBody.match(/[0-9a-f]{40}/g)))
  const purposes = []
  for (const token of tokens) {
    expect(encodingsOf(token, stored)).toEqual([])
    const hash = createHash('sha256').update(token).digest('hex')
    const [row] = await site.sql('SELECT purpose, expires_at FROM tokens WHERE hash = ?', hash)
    expect(Date.parse(row.expires_at)).toBeGreaterThan(Date.now())
    purposes.push(row.purpose)
  }
  expect(purposes).toEqual(['plugin-download', 'opt-out', 'reset-password'])
})

test('a waiting mail cannot be decrypted with another data key', async () => {
  const own = await siteForTest({ POSTMARK_SERVER_TOKEN: '' })
  const email = await requestAudit(own)
  await own.stop()
  await writeFile(join(own.dataDir, 'data-key'), randomBytes(32).toString('hex'))
  await own.run(['reset-key', '--yes'])
  await own.start(own.postmark.settings)
  await outboxDrained(own)

  expect(await queuedFor(email, own)).toMatchObject({
    status: 'failed',
    last_error: 'The body cannot be decrypted with this data key',
  })
  expect(own.postmark.messages).toEqual([])
})

test('with Postmark down the lead is stored, and its mail arrives after a crash and a restart', async () => {
  site.postmark.fault = 'down'
  const email = await requestAudit()
  await expect.poll(async () => (await queuedFor(email)).attempts).toBeGreaterThan(0)

  await site.stop('SIGKILL')
  site.postmark.fault = null
  await site.start()
  await outboxDrained(site)
  expect(mailTo(site, email)).toMatchObject([
    { MessageStream: 'outbound', From: 'site@example.com', TrackLinks: 'None' },
  ])
  await waitForMail(site, OWNER_EMAIL, email)
  expect(await queuedFor(email)).toMatchObject({ status: 'sent', body: null })
})

test('no kind of failure counts as sent, and every such mail goes out later', async () => {
  const emails = []
  for (const fault of ['error', 'rate-limit', 'not-approved', 'html-200', 'error-200']) {
    site.postmark.fault = fault
    const email = await requestAudit()
    await expect
      .poll(async () => (await queuedFor(email)).last_error, { message: fault })
      .toBeTruthy()
    const { status, next_attempt_at, created_at } = await queuedFor(email)
    expect(status, fault).toBe('waiting')
    expect(new Date(next_attempt_at) - new Date(created_at)).toBeGreaterThanOrEqual(2000)
    emails.push(email)
  }
  site.postmark.fault = null
  await outboxDrained(site)
  expect(emails.map((email) => mailTo(site, email).length)).toEqual([1, 1, 1, 1, 1])
})

test('an inactive recipient is final, and blocks nobody else', async () => {
  const fields = auditFields()
  site.postmark.inactive.add(fields.email)
  await createClient(site).post('/audit', fields)
  await waitForMail(site, OWNER_EMAIL, fields.email)
  await outboxDrained(site)
  const mail = await queuedFor(fields.email)
  expect(mail).toMatchObject({
    status: 'failed',
    attempts: 1,
    last_error: expect.stringContaining('406'),
  })
  const logs = await logsSoFar(site)
  expect(logs).toContain('Found inactive addresses')
  expect(logs).not.toContain(fields.email)
})

const noticeAfterTrial = async (on = site, fields = prospectFields()) =>
  (await createClient(on).submit('/free-trial', fields)).dom.querySelector('[data-notice]').text

test('a stalled batch holds up neither a form nor a sign-in link', async () => {
  const own = await siteForTest()
  const user = await createUser(own)
  own.postmark.fault = 'stall'
  const email = await requestAudit(own)
  await expect.poll(() => own.postmark.requests).toBe(1)

  own.postmark.fault = null
  await createClient(own).post('/auth/link', { email: user.email })
  await waitForMail(own, user.email)
  expect(await queuedFor(email, own)).toMatchObject({ status: 'waiting', attempts: 0 })
})

test('the trial says that a slow mail is on its way, and sends it once', async () => {
  site.postmark.delayMs = 2600
  const fields = prospectFields()
  expect(await noticeAfterTrial(site, fields)).toMatch(/^Success!.*is on its way\.$/)
  await outboxDrained(site)
  expect(mailTo(site, fields.email)).toHaveLength(1)
})

test('the trial says that it could not send a mail that Postmark turned down', async () => {
  site.postmark.fault = 'error'
  expect(await noticeAfterTrial()).toBe(
    "Email Delivery IssueWe saved your information but couldn't send the confirmation email. We'll contact you shortly.",
  )
})

test('a bad sender keeps the mail, which goes once the setting is mended', async () => {
  const own = await siteForTest()
  own.postmark.unverified.add('site@example.com')
  const email = await requestAudit(own)
  await expect
    .poll(() => queuedFor(email, own))
    .toMatchObject({ status: 'waiting', last_error: expect.stringMatching(/300.*'From'/) })

  await own.stop()
  await own.start({ MAIL_FROM: 'verified@example.com' })
  await waitForMail(own, email)
})

test('after a restart a backlog goes in batches, past its backoff and its bad messages', async () => {
  const own = await siteForTest({ POSTMARK_SERVER_TOKEN: '' })
  await requestAudit(own)
  await own.stop()
  await seedWaitingMail(own, 600, sqlTime(600_000))
  own.postmark.inactive.add('waiting7@example.org')
  own.postmark.fatal.add('waiting250@example.org')
  await own.start(own.postmark.settings)
  await outboxDrained(own)

  expect(await own.sql("SELECT recipient FROM outbox WHERE status != 'sent' ORDER BY 1")).toEqual([
    { recipient: 'waiting250@example.org' },
    { recipient: 'waiting7@example.org' },
  ])
  const ids = own.postmark.messages.map(({ Metadata }) => Metadata.outbox_id)
  expect([ids.length, new Set(ids).size]).toEqual([600, 600])
  expect(own.postmark.requests).toBeLessThan(30)
})

test('mail that is backing off goes as soon as Postmark answers again', async () => {
  site.postmark.fault = 'error'
  const email = await requestAudit()
  await expect.poll(async () => (await queuedFor(email)).attempts).toBeGreaterThan(0)
  await site.sql("UPDATE outbox SET next_attempt_at = ? WHERE status = 'waiting'", sqlTime(600_000))

  site.postmark.fault = null
  await createClient(site).post('/auth/link', { email: (await createUser(site)).email })
  await waitForMail(site, email)
})

test('a mail whose link has run out is dropped and wiped, whether it waits or is held', async () => {
  const [late, held, timely] = [
    await createUser(site),
    await createUser(site),
    await createUser(site),
  ]
  site.postmark.fault = 'error'
  await Promise.all([
    createClient(site).post('/auth/link', { email: late.email }),
    createClient(site).post('/auth/link', { email: held.email, k7q: 'x' }),
    createClient(site).post('/auth/link', { email: timely.email }),
  ])
  const { expires_at, created_at } = await queuedFor(late.email)
  expect((Date.parse(expires_at) - Date.parse(created_at)) / 60_000).toBeCloseTo(10)
  const expire = 'UPDATE outbox SET expires_at = ? WHERE recipient IN (?, ?)'
  await site.sql(expire, sqlTime(-1), late.email, held.email)

  site.postmark.fault = null
  await outboxDrained(site)
  expect([late, timely].map(({ email }) => mailTo(site, email).length)).toEqual([0, 1])
  await site.stop()
  await site.start()
  for (const { email } of [late, held]) {
    await expect.poll(() => queuedFor(email)).toMatchObject({ status: 'expired', body: null })
  }
})

test('with no token mail waits and the log says so; with one it is sent', async () => {
  const own = await siteForTest({ POSTMARK_SERVER_TOKEN: '', CONTACT_EMAIL: '' })
  const email = await requestAudit(own)
  expect(own.logs.join('\n')).toContain('mail waits in the outbox')

  // The worker runs at every start and a stop waits for it, so it has now seen this mail.
  await own.stop()
  await own.start()
  await own.stop()
  expect(await queuedFor(email, own)).toMatchObject({ status: 'waiting', attempts: 0 })

  await own.start({ ...own.postmark.settings, CONTACT_EMAIL: 'later@example.com' })
  await waitForMail(own, email)
  await waitForMail(own, 'later@example.com', email)
})
