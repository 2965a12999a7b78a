import { join } from 'node:path'
import Database from 'libsql'
import { afterEach, beforeAll, expect, test, vi } from 'vitest'
import {
  erase,
  privacyPage,
  sendLead,
  staffClient,
  tellAsPostmark,
} from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { auditFields, contactFields } from '../../../dev/harness/forms'
import { mailTo, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { readRouteTable } from '../../../dev/harness/route-table'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { bounceOf } from '../../../dev/stand-ins/postmark-events'
import { backUp } from '../../support/backups'
import { downloadOf, newCustomer } from '../../support/customers'
import { siteForTest, useSite } from '../../support/use-site'
import { newEmailLink } from '../accounts/steps'
import { restore } from '../restore/steps'

const [ANA, BEN, CY] = ['ana', 'ben', 'cy'].map((name) => `${name}@private.example`)
const site = useSite({ NOTIFY_EMAILS: `${ANA}, Ben@Private.example,${ANA}` })
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

const textOf = ({ dom }) => dom.querySelector('main').text
const sendTest = async (to) => textOf(await staff.submit('/admin/outbox', { test: to }))

afterEach(async () => {
  site.postmark.inactive.clear()
  for (const email of [ANA, BEN]) await sendTest(email)
})

async function toldOf(leadId, from = site) {
  await outboxDrained(from)
  const told = from.postmark.messages.filter(({ TextBody }) =>
    TextBody.includes(`/leads/${leadId}`),
  )
  return told.map(({ To }) => To).sort()
}

test('each email gets one copy, and no visitor sees any of them', async () => {
  const fields = auditFields()
  const id = await sendLead(site, '/audit', fields)
  expect(await toldOf(id)).toEqual([ANA, BEN])
  expect(mailTo(site, BEN).at(-1).ReplyTo).toBe(fields.email)

  const [confirmation] = mailTo(site, fields.email)
  expect(confirmation.ReplyTo).toBe(OWNER_EMAIL)
  expect(JSON.stringify(confirmation)).not.toContain('private.example')
  const paths = (await readRouteTable()).pagePaths.filter((path) => !/^\/admin|[:*]/.test(path))
  for (const path of [...paths, '/.well-known/security.txt']) {
    expect((await createClient(site).get(path)).text, path).not.toContain('private.example')
  }
})

test('an email that is refused is named, and its retry goes to nobody else', async () => {
  site.postmark.inactive.add(ANA)
  const id = await sendLead(site, '/contact', contactFields())
  expect(await toldOf(id)).toEqual([BEN])

  const page = textOf(await staff.get('/admin/outbox?status=failed'))
  expect(page).toContain(`Mail to ${ANA} is not arriving.`)
  expect(page).toContain(`To ${ANA}`)
  expect(page).not.toContain(`Mail to ${BEN}`)
  const { stdout } = await site.run(['doctor'])
  expect(stdout).toMatch(/FAIL +Mail to the owner: Mail to ana@.*change NOTIFY_EMAILS/)
  expect(stdout).not.toContain(BEN)

  site.postmark.inactive.clear()
  const [failed] = await site.sql(
    "SELECT id FROM outbox WHERE lead_id = ? AND status = 'failed'",
    id,
  )
  await staff.post('/admin/outbox', { id: failed.id })
  await staff.post('/admin/outbox', { id: failed.id })
  expect(await toldOf(id)).toEqual([ANA, BEN])
  expect(textOf(await staff.get('/admin'))).not.toContain('is not arriving')
})

test('a bounce stops one email alone, until a test of it is accepted', async () => {
  await toldOf(await sendLead(site, '/contact', contactFields()))
  await tellAsPostmark(site, bounceOf(mailTo(site, BEN).at(-1)))
  expect(await toldOf(await sendLead(site, '/contact', contactFields()))).toEqual([ANA])
  expect(await sendTest(ANA)).toContain(`Mail to ${BEN} is not arriving.`)

  const before = mailTo(site, ANA).length
  const page = await sendTest(BEN)
  expect(page).toContain(`Postmark accepted it for ${BEN}`)
  expect(page).not.toContain('is not arriving')
  expect(mailTo(site, ANA)).toHaveLength(before)
})

test('a test goes to no email but the owner’s', async () => {
  expect(await sendTest(CY)).toContain('That address no longer gets notifications')
  expect(mailTo(site, CY)).toEqual([])
})

test('waiting mail follows the setting through restarts, and reaches each email once', async () => {
  const own = await siteForTest({ POSTMARK_SERVER_TOKEN: '' })
  const id = await sendLead(own, '/contact', contactFields())
  await own.stop()

  own.postmark.fault = 'error'
  const NOTIFY_EMAILS = `${ANA},typo@private.example,left@private.example,${BEN}`
  await own.start({ ...own.postmark.settings, CONTACT_EMAIL: '', NOTIFY_EMAILS })
  const tried = () => own.sql('SELECT id FROM outbox WHERE attempts > 0')
  await vi.waitUntil(async () => (await tried()).length === 4, 20_000)
  await own.stop('SIGKILL')

  own.postmark.fault = null
  await own.start({ NOTIFY_EMAILS: `${BEN},${CY},${ANA}` })
  expect(await toldOf(id, own)).toEqual([ANA, BEN, CY])
})

const restart = async (own, settings) => {
  await own.stop()
  await own.start(settings)
}

const deliveriesOf = async (leadId, from = site) => {
  const rows = await from.sql('SELECT * FROM outbox WHERE lead_id = ? ORDER BY rowid', leadId)
  return rows.map(({ recipient, status }) => `${recipient} ${status}`)
}

test('a notification is stored as one delivery for each destination, and counts once', async () => {
  const NOTIFY_EMAILS = `${ANA},${BEN}`
  const own = await siteForTest(({ slack }) => ({ ...slack.settings, NOTIFY_EMAILS }))
  await sendLead(own, '/contact', contactFields())
  const rows = await own.sql('SELECT * FROM outbox ORDER BY rowid')
  const notification_id = rows[0].id
  expect(rows).toMatchObject([
    { notification_id, channel: 'email', recipient: ANA, budget: 'notifications' },
    { notification_id, channel: 'email', recipient: BEN, budget: null },
    { notification_id, channel: 'webhook', recipient: 'webhook', budget: null },
  ])
})

test('unsent mail outlasts a time with no email set, and reaches one that is added', async () => {
  const own = await siteForTest({ NOTIFY_EMAILS: `${ANA},${BEN}`, POSTMARK_SERVER_TOKEN: '' })
  const waiting = await sendLead(own, '/contact', contactFields())
  const held = await sendLead(own, '/contact', contactFields({ k7q: 'x' }))

  await restart(own, {
    ...own.postmark.settings,

    NOTIFY_EMAILS: '',
    CONTACT_EMAIL: '',
  })
  const unaddressed = await sendLead(own, '/contact', contactFields())
  const ownStaff = await staffClient(own)
  const page = textOf(await ownStaff.get('/admin/outbox'))
  expect(page.match(/To the owner.*?CONTACT_EMAIL is not set/g)).toHaveLength(2)

  await restart(own, { NOTIFY_EMAILS: ANA, POSTMARK_SERVER_TOKEN: '' })
  await restart(own, { ...own.postmark.settings, NOTIFY_EMAILS: `${ANA},${BEN},${CY}` })
  expect(await toldOf(held, own)).toEqual([])
  await ownStaff.post(`/admin/leads/${held}/release`, {})
  for (const id of [waiting, held, unaddressed]) {
    expect(await toldOf(id, own)).toEqual([ANA, BEN, CY])
  }
})

test('mail that failed at a wrong email can be retried at the corrected one', async () => {
  const typo = 'typo@private.example'
  const own = await siteForTest({ NOTIFY_EMAILS: `${typo},${ANA}` })
  own.postmark.inactive.add(typo)
  const id = await sendLead(own, '/contact', contactFields())
  expect(await toldOf(id, own)).toEqual([ANA])

  await restart(own, { NOTIFY_EMAILS: `${BEN},${ANA}` })
  expect(await deliveriesOf(id, own)).toEqual([`${BEN} failed`, `${ANA} sent`])
  const ownStaff = await staffClient(own)
  const page = textOf(await ownStaff.get('/admin/outbox?status=failed'))
  expect(page).toContain('It failed before it was given this address')
  expect(page).not.toContain('is not arriving')

  const [failed] = await own.sql("SELECT id FROM outbox WHERE status = 'failed'")
  await ownStaff.post('/admin/outbox', { id: failed.id })
  expect(await toldOf(id, own)).toEqual([ANA, BEN])
})

test('a notification that reached nobody can be retried at an email that is added', async () => {
  const own = await siteForTest({ NOTIFY_EMAILS: ANA })
  own.postmark.inactive.add(ANA)
  const id = await sendLead(own, '/contact', contactFields())
  expect(await toldOf(id, own)).toEqual([])

  await restart(own, { NOTIFY_EMAILS: `${ANA},${BEN}` })
  const [copy] = await own.sql('SELECT id FROM outbox WHERE recipient = ?', BEN)
  await (await staffClient(own)).post('/admin/outbox', { id: copy.id })
  expect(await toldOf(id, own)).toEqual([BEN])
})

test('a failure at CONTACT_EMAIL in an earlier release is not blamed on a new email', async () => {
  const own = await siteForTest()
  own.postmark.inactive.add(OWNER_EMAIL)
  const id = await sendLead(own, '/contact', contactFields())
  await outboxDrained(own)
  // As the migration leaves such a row.
  await own.sql("UPDATE outbox SET recipient = 'owner'")

  await restart(own, { NOTIFY_EMAILS: `${BEN},${CY}` })
  expect(await deliveriesOf(id, own)).toEqual([`${BEN} failed`, `${CY} failed`])
  expect(textOf(await (await staffClient(own)).get('/admin'))).not.toContain('is not arriving')
})

test('a removed email gets nothing, even if the database is locked at the start', async () => {
  const own = await siteForTest({ NOTIFY_EMAILS: ANA, POSTMARK_SERVER_TOKEN: '' })
  const id = await sendLead(own, '/contact', contactFields())
  await (await staffClient(own)).post('/admin/outbox', { test: ANA })
  await own.stop()

  const lock = new Database(join(own.dataDir, 'app.db'))
  lock.exec('BEGIN IMMEDIATE')
  await own.start({ ...own.postmark.settings, NOTIFY_EMAILS: BEN })
  expect(await deliveriesOf(id, own)).toEqual([`${ANA} waiting`])
  lock.exec('ROLLBACK')
  lock.close()
  expect(await toldOf(id, own)).toEqual([BEN])
  expect(mailTo(own, ANA)).toEqual([])
})

test('notifications are not the personal data of whoever gets them', async () => {
  const id = await sendLead(site, '/contact', contactFields({ k7q: 'x' }))
  await sendLead(site, '/contact', contactFields({ email: ANA }))
  const [delivery] = await site.sql('SELECT id FROM outbox WHERE lead_id = ? ORDER BY rowid', id)
  const exported = await staff.get(privacyPage(ANA, 'export'))
  expect(exported.text).toContain(ANA)
  expect(exported.text).not.toContain(delivery.id)

  await erase(staff, ANA)
  expect(await site.sql('SELECT id FROM leads WHERE email = ?', ANA)).toEqual([])
  expect(await deliveriesOf(id)).toEqual([`${ANA} held`, `${BEN} held`])
})

test('an account with the owner’s email claims none of its notifications', async () => {
  const before = await sendLead(site, '/contact', contactFields())
  const customer = await newCustomer(site, { email: BEN })
  await customer.client.submit(await newEmailLink(site, customer.client, CY))
  expect(await site.sql('SELECT id FROM users WHERE email = ?', CY)).toHaveLength(1)

  expect(await toldOf(before)).toEqual([ANA, BEN])
  const claimed = 'SELECT id FROM outbox WHERE notification_id NOT NULL AND person_id NOT NULL'
  expect(await site.sql(claimed)).toEqual([])
  expect(JSON.stringify(await downloadOf(customer))).not.toContain('New enquiry')
})

test('a digest counts each notification once, and reaches each destination', async () => {
  const limits = { NOTIFY_EMAILS: `${ANA},${BEN}`, RATE_LIMIT_SCALE: '0.1', TRUST_PROXY: '1' }
  const own = await siteForTest(({ slack }) => ({ ...slack.settings, ...limits }))
  const enquire = (n) =>
    createClient(own, { 'X-Forwarded-For': `198.51.100.${n}` }).post('/contact', contactFields())
  for (const n of [1, 2, 3]) await enquire(n)
  await outboxDrained(own)
  // The restart rebuilds the hour's count from the outbox.
  await restart(own, {})
  await enquire(4)
  for (const email of [ANA, BEN]) await waitForMail(own, email, 'Digest of 1 notification')
  await outboxDrained(own)
  expect([mailTo(own, ANA), mailTo(own, BEN), own.slack.posts].map(({ length }) => length)).toEqual(
    [4, 4, 4],
  )
})

test('after a restore, a notification is neither repeated nor lost', async () => {
  const own = await siteForTest({ CONTACT_EMAIL: '', POSTMARK_SERVER_TOKEN: '' })
  const waiting = await sendLead(own, '/contact', contactFields())
  const held = await sendLead(own, '/contact', contactFields({ k7q: 'x' }))
  const backup = await backUp(own)
  await restart(own, { ...own.postmark.settings, NOTIFY_EMAILS: `${ANA},${BEN}` })
  expect(await toldOf(waiting, own)).toEqual([ANA, BEN])

  await restore(own, backup)
  await own.start({ NOTIFY_EMAILS: `${BEN},${CY}` })
  await (await staffClient(own)).post(`/admin/leads/${held}/release`, {})
  expect(await toldOf(waiting, own)).toEqual([ANA, BEN])
  expect(await toldOf(held, own)).toEqual([BEN, CY])
})
