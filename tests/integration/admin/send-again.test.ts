import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { privacyPage, sendLead, staffClient, tellAsPostmark } from '../../../dev/harness/admin'
import { confirmReview, detailsFields, noticeIn, reachReview } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { auditFields, contactFields, prospectFields } from '../../../dev/harness/forms'
import { linkIn, mailTo, newEmail, outboxDrained } from '../../../dev/harness/mail'
import { postScan, requestAudit } from '../../../dev/harness/scans'
import { bounceOf } from '../../../dev/stand-ins/postmark-events'
import { useSite } from '../../support/use-site'

const site = useSite()
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

const sendAgain = (id, fields = {}, client = staff) =>
  client.submit(`/admin/leads/${id}/send`, fields)
const leadOf = async (email) =>
  (await site.sql('SELECT id FROM leads WHERE email = ?', email))[0].id
const logOf = (email) => site.sql('SELECT * FROM outbox WHERE recipient = ? ORDER BY id', email)
const statuses = async (email) => (await logOf(email)).map(({ status }) => status)

async function orderPlan(email) {
  const visitor = createClient(site)
  await confirmReview(visitor, await reachReview(visitor, 'sentinel', detailsFields({ email })))
  return leadOf(email)
}

const withoutTokens = (text) => text.replace(/\/[\w-]{30,}/g, '/:token')

test.each([
  ['an audit', (email) => sendLead(site, '/audit', auditFields({ email, opted_in: 'on' }))],
  [
    'a trial',
    (email) =>
      sendLead(
        site,
        '/free-trial?stage=contact',
        prospectFields({ email, includeAccessibility: 'on' }),
      ),
  ],
  ['a plan', orderPlan],
])('the confirmation of %s is sent again as it first read, once', async (_kind, request) => {
  const email = newEmail()
  const id = await request(email)
  await outboxDrained(site)

  const page = await sendAgain(id)
  expect(noticeIn(page)).toContain('Mail sent')
  expect(noticeIn(await sendAgain(id))).toContain('Mail sent')
  expect(page.text).toContain('Asked for the confirmation to be sent again')
  const [first, second, ...more] = mailTo(site, email)
  expect(withoutTokens(second.TextBody)).toBe(withoutTokens(first.TextBody))
  expect(more).toEqual([])
})

test('a new confirmation takes the place of a held one, and waits out a fault', async () => {
  const fields = auditFields({ k7q: 'x' })
  const id = await sendLead(site, '/audit', fields)
  expect(noticeIn(await sendAgain(id))).toContain('Release this lead from spam first')
  await site.sql('UPDATE leads SET flagged = 0 WHERE id = ?', id)
  await site.sql("UPDATE outbox SET hold_reason = 'budget' WHERE lead_id = ?", id)

  site.postmark.fault = 'error'
  onTestFinished(() => void (site.postmark.fault = null))
  expect(noticeIn(await sendAgain(id))).toMatch(/Not sent.*It is waiting/)
  site.postmark.fault = null
  await sendAgain(id, {}, await staffClient(site))
  await outboxDrained(site)

  expect(await statuses(fields.email)).toEqual(['dismissed', 'sent'])
  const [message] = mailTo(site, fields.email)
  expect(message.TextBody).not.toContain('/opt-out/')
  expect((await createClient(site).get(linkIn(message, '/downloads/'))).status).toBe(200)
})

test('an enquiry and a paid order have no confirmation to send', async () => {
  const email = newEmail()
  const order = await orderPlan(email)
  await site.sql("UPDATE plan_requests SET status = 'active' WHERE id = ?", order)
  for (const id of [order, await sendLead(site, '/contact', contactFields())]) {
    const page = await sendAgain(id)
    expect(noticeIn(page)).toContain('Not sent')
    expect(page.text).not.toContain('Send Confirmation Again')
  }
  expect(await logOf(email)).toHaveLength(1)
})

test('a report that bounced is sent with a fresh link, once both lists allow it', async () => {
  const { email, code } = await requestAudit(site)
  await postScan(site, code)
  await outboxDrained(site)
  const bounced = mailTo(site, email).find(({ Tag }) => Tag === 'audit-report')
  await postScan(site, code)
  await outboxDrained(site)
  await tellAsPostmark(site, bounceOf(bounced))
  site.postmark.inactive.add(email)
  async function replaceFailed() {
    const { id } = (await logOf(email)).find(({ status }) => status === 'failed')
    return staff.submit('/admin/outbox?status=failed', { again: id })
  }

  const stopped = await replaceFailed()
  expect(noticeIn(stopped)).toMatch(/is stopped.*reactivate it in Postmark/)
  expect(stopped.text).toContain(privacyPage(email))
  await staff.post(privacyPage(email, 'change'), { change: 'allow' })
  expect(noticeIn(await replaceFailed())).toContain(`Postmark lists ${email} as inactive`)
  site.postmark.inactive.delete(email)
  expect(noticeIn(await replaceFailed())).toContain('Mail sent')
  await tellAsPostmark(site, bounceOf(bounced, { Inactive: false }))
  expect(await statuses(email)).toEqual(['sent', 'dismissed', 'sent', 'dismissed', 'sent'])

  const reportIn = async (message) =>
    (await createClient(site).get(`${linkIn(message, '/reports/')}/report.json`)).text
  const [, , newer, fresh] = mailTo(site, email)
  expect(linkIn(fresh, '/reports/')).not.toBe(linkIn(bounced, '/reports/'))
  expect(await reportIn(fresh)).toBe(await reportIn(bounced))
  expect(await reportIn(fresh)).not.toBe(await reportIn(newer))

  const id = await leadOf(email)
  const { dom } = await staff.get(`/admin/leads/${id}`)
  await sendAgain(id, { report: dom.querySelector('button[name=report]').attributes.value })
  expect(await reportIn(mailTo(site, email)[4])).toBe(await reportIn(newer))
})
