import { afterEach, beforeAll, expect, test, vi } from 'vitest'
import { sendLead, staffClient, tellAsPostmark } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { auditFields, contactFields } from '../../../dev/harness/forms'
import { mailTo, outboxDrained } from '../../../dev/harness/mail'
import { readRouteTable } from '../../../dev/harness/route-table'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { bounceOf } from '../../../dev/stand-ins/postmark-events'
import { siteForTest, useSite } from '../../support/use-site'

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
  await sendTest('owner')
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
