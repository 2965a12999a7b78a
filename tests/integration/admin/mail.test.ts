import { beforeAll, expect, test } from 'vitest'
import { privacyPage, sendLead, staffClient, tellAsPostmark } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { linkIn, mailTo, newEmail, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { bounceOf, complaintOf } from '../../../dev/stand-ins/postmark-events'
import { siteForTest, useSite } from '../../support/use-site'

const site = useSite()
let staff
let websites = 0

beforeAll(async () => {
  staff = await staffClient(site)
})

const request = (email, changes = {}) =>
  sendLead(
    site,
    '/audit',
    auditFields({ email, website_url: `s${++websites}.example`, ...changes }),
  )

async function mailed(email = newEmail()) {
  const id = await request(email)
  await outboxDrained(site)
  return { id, email, message: await waitForMail(site, email) }
}

async function stillGetsMail(email) {
  const before = mailTo(site, email).length
  await request(email)
  await outboxDrained(site)
  return mailTo(site, email).length > before
}

const mainText = async (path, client = staff) =>
  (await client.get(path)).dom.querySelector('main').text

const mailIdFor = async (email) =>
  (await site.sql('SELECT id FROM outbox WHERE recipient = ?', email))[0].id

test('a hard bounce shows in the log and stops mail, until staff allow it again', async () => {
  const { id, email, message } = await mailed()
  const bounce = bounceOf(message, { Email: email.toUpperCase() })
  expect((await tellAsPostmark(site, bounce)).status).toBe(200)
  expect((await tellAsPostmark(site, bounce)).status).toBe(200)

  expect(await mainText(`/admin/leads/${id}`)).toContain('Postmark reported a hard bounce')
  expect(await mainText('/admin/outbox?status=failed')).toContain('550 5.1.1 <:email> is unknown')
  expect(await stillGetsMail(email)).toBe(false)

  await staff.post(privacyPage(email, 'change'), { change: 'allow' })
  expect(await stillGetsMail(email)).toBe(true)
})

test('a complaint stops mail, and reactivating in Postmark starts it', async () => {
  const { id, email, message } = await mailed()
  await tellAsPostmark(site, complaintOf(message))
  expect(await mainText(`/admin/leads/${id}`)).toContain('The recipient marked it as spam')
  expect(await stillGetsMail(email)).toBe(false)

  const change = { RecordType: 'SubscriptionChange', Recipient: email, SuppressSending: false }
  await tellAsPostmark(site, change)
  expect(await stillGetsMail(email)).toBe(true)
})

test.each([
  ['SoftBounce', 'failed'],
  ['AutoResponder', 'sent'],
])('a %s leaves its mail %s and stops no other', async (Type, status) => {
  const { email, message } = await mailed()
  await tellAsPostmark(site, bounceOf(message, { Type, Inactive: false }))
  expect(await site.sql('SELECT status FROM outbox WHERE recipient = ?', email)).toEqual([
    { status },
  ])
  expect(await stillGetsMail(email)).toBe(true)
})

test('the webhook needs its password, and takes only complete events', async () => {
  const { email, message } = await mailed()
  const statusOf = async (...args) => (await tellAsPostmark(site, ...args)).status
  expect(await statusOf(bounceOf(message), 'a-wrong-password-here')).toBe(401)
  expect(await statusOf(bounceOf(message), '')).toBe(401)
  expect((await createClient(site).post('/webhooks/postmark')).status).toBe(401)
  for (const body of ['{', 'null', { RecordType: 'Bounce' }]) expect(await statusOf(body)).toBe(400)
  expect(await statusOf({ RecordType: 'Open', Recipient: email })).toBe(200)
  expect(await stillGetsMail(email)).toBe(true)
})

test('Postmark is asked to repeat an event that met a wrong password or a database fault', async () => {
  const { email, message } = await mailed()
  const statusOf = async (password?: string) =>
    (await tellAsPostmark(site, bounceOf(message), password, { 'User-Agent': 'Postmark' })).status
  const stored = () => site.sql('SELECT status FROM outbox WHERE recipient = ?', email)
  expect(await statusOf('the-password-before-this')).toBe(503)

  await site.sql(
    "CREATE TRIGGER fault BEFORE INSERT ON suppressions BEGIN SELECT RAISE(ABORT, 'fault'); END",
  )
  const duringFault = await statusOf()
  await site.sql('DROP TRIGGER fault')
  expect(duringFault).toBe(500)
  expect(await stored()).toEqual([{ status: 'sent' }])

  expect(await statusOf()).toBe(200)
  expect(await stored()).toEqual([{ status: 'failed' }])
})

test('failed mail shows its reason, never its body, and can be retried', async () => {
  const email = newEmail()
  site.postmark.inactive.add(email)
  const leadId = await request(email, { opted_in: 'on' })
  await outboxDrained(site)
  const id = await mailIdFor(email)
  const [{ body }] = await site.sql('SELECT body FROM outbox WHERE id = ?', id)

  for (const path of ['/admin/outbox?status=failed', `/admin/leads/${leadId}`]) {
    const { text } = await staff.get(path)
    expect(text).toContain('Postmark code 406')
    expect(text).not.toContain(body.slice(0, 24))
    expect(text).not.toContain('/opt-out/')
  }
  expect((await staff.submit('/admin/outbox', { id })).text).toContain('data-notice="Not sent"')

  site.postmark.inactive.delete(email)
  expect((await staff.submit('/admin/outbox', { id })).text).toContain('Mail sent')
  await staff.post('/admin/outbox', { id })
  await outboxDrained(site)
  expect(mailTo(site, email)).toMatchObject([{ TextBody: expect.stringContaining('/opt-out/') }])
})

test('a retry does not send mail that is held as spam', async () => {
  const email = newEmail()
  await request(email, { k7q: 'x' })
  const page = await staff.submit('/admin/outbox', { id: await mailIdFor(email) })
  await staff.post('/admin/outbox', { all: 'waiting' })
  await outboxDrained(site)
  expect(page.text).toContain('Release its lead from spam first')
  expect(mailTo(site, email)).toEqual([])
})

test('the opt-out link acts on a POST alone, for every request from that email', async () => {
  const email = newEmail()
  await request(email, { opted_in: 'on' })
  const link = linkIn(await waitForMail(site, email), '/opt-out/')
  await request(email, { opted_in: 'on' })
  const consents = () => site.sql('SELECT * FROM audit_requests WHERE email = ?', email)
  const given = { opted_in_at: expect.any(String), opt_in_wording: expect.stringMatching(/advice/) }
  const visitor = createClient(site)

  await visitor.get(link)
  expect((await visitor.submit(link.slice(0, -1))).status).toBe(404)
  expect(await consents()).toMatchObject(Array(2).fill({ ...given, opted_in: 1 }))

  expect((await visitor.submit(link)).text).toContain('You have opted out')
  const withdrawn = await consents()
  expect(withdrawn).toMatchObject(
    Array(2).fill({ ...given, opted_in: 0, opted_out_at: expect.any(String) }),
  )
  await visitor.submit(link)
  expect(await consents()).toEqual(withdrawn)
})

test('someone who did not opt in gets no opt-out link', async () => {
  expect((await mailed()).message.TextBody).not.toContain('/opt-out/')
})

test('without Postmark, the outbox and the set-up page name the setting', async () => {
  const needed = async (client) =>
    (await client.get('/admin/setup')).dom.querySelector('main section').text
  expect(await needed(staff)).not.toContain('POSTMARK_SERVER_TOKEN')
  expect((await staff.get('/admin/setup')).text).not.toContain(site.env.POSTMARK_SERVER_TOKEN)

  const own = await siteForTest({ POSTMARK_SERVER_TOKEN: '', POSTMARK_WEBHOOK_SECRET: '' })
  const ownStaff = await staffClient(own)
  await sendLead(own, '/audit', auditFields())

  expect(await needed(ownStaff)).toMatch(/^Needed before launch.*POSTMARK_SERVER_TOKEN/)
  expect(await mainText('/admin/outbox', ownStaff)).toContain('POSTMARK_SERVER_TOKEN is not set')
  expect((await tellAsPostmark(own, { RecordType: 'Open' }, '')).status).toBe(401)
  const asPostmark = { 'User-Agent': 'Postmark' }
  expect((await tellAsPostmark(own, { RecordType: 'Open' }, 'any', asPostmark)).status).toBe(503)
})
