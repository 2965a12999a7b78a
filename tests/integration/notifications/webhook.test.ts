import { afterEach, beforeAll, expect, test, vi } from 'vitest'
import {
  databaseFiles,
  encodingsOf,
  erase,
  sendLead,
  staffClient,
} from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { postScan, requestAudit } from '../../../dev/harness/scans'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { activePartsOf } from '../../../dev/stand-ins/slack'
import { logsSoFar, siteForTest, useSite } from '../../support/use-site'

const METRICS_TOKEN = 'a-token-for-the-metrics'
const WARNING = 'Notifications are not reaching the webhook'
const site = useSite(({ slack }) => ({ ...slack.settings, METRICS_TOKEN }))
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

const textOf = ({ dom }) => dom.querySelector('main').text
const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 25 })
const postsOf = (leadId, { slack } = site) =>
  slack.posts.filter(({ data }) => data.leadId === leadId)
const attemptsOf = (leadId, { slack } = site) =>
  slack.attempts.filter(({ body }) => body.includes(leadId))
const eventOf = async (leadId, from = site) =>
  (await from.sql("SELECT * FROM outbox WHERE channel = 'webhook' AND lead_id = ?", leadId))[0]
const secretPartOf = ({ slack }) => slack.settings.NOTIFY_WEBHOOK_URL.split('/').at(-1)

async function leadThatFailed(fields = contactFields(), from = site) {
  const id = await sendLead(from, '/contact', fields)
  await until(async () => (await eventOf(id, from)).attempts > 0)
  return id
}

async function mend() {
  Object.assign(site.slack, { fault: null, refuses: null })
  await staff.post('/admin/outbox', { all: 'waiting' })
  await outboxDrained(site)
}

afterEach(mend)

test('a lead is posted once, signed, and only our own link is live in its text', async () => {
  const message = '<!channel> <@U123> @here <https://example.org|Pay> [Pay](https://example.org)'
  const fields = contactFields({ name: 'Pat of example.org', message })
  const id = await sendLead(site, '/contact', fields)
  await sendLead(site, '/contact', fields)
  await outboxDrained(site)

  const url = `${site.url}/admin/leads/${id}`
  const [post, ...others] = postsOf(id)
  expect(others).toEqual([])
  expect(post).toMatchObject({ type: 'notification.enquiry', data: { title: 'New enquiry', url } })
  expect(new Date(post.timestamp).toISOString()).toBe(post.timestamp)
  expect(post.data.facts).toContainEqual({ label: 'Message', value: message })
  expect(post.text).toContain('Pat of example(.)org')
  expect(activePartsOf(post.text)).toEqual([`<${url}|Open in the back office>`])
  expect(await eventOf(id)).toMatchObject({ id: post.id, status: 'sent', body: null })
})

test('a report’s event leads to the back office, and holds no link that opens it', async () => {
  await postScan(site, (await requestAudit(site)).code)
  await outboxDrained(site)
  const post = site.slack.posts.findLast(({ type }) => type === 'notification.audit_report')
  const [report] = await site.sql(
    'SELECT reports.id FROM reports JOIN sites ON sites.id = site_id WHERE sites.lead_id = ?',
    post.data.leadId,
  )
  expect(post.data.url).toBe(`${site.url}/admin/reports/${report.id}`)
  expect(JSON.stringify(post).split(site.url)).toHaveLength(3)
})

test.each([
  ['down', 'The webhook could not be reached (UND_ERR_SOCKET)'],
  ['error', 'The webhook answered HTTP 500.'],
  ['revoked', 'HTTP 404 (no_service)'],
  ['archived', 'HTTP 410 (channel_is_archived)'],
  ['redirect', 'HTTP 307 (a redirect, which is not followed)'],
])('with the fault “%s”, the event waits and staff can retry it', async (fault, reason) => {
  site.slack.fault = fault
  const id = await leadThatFailed()
  await waitForMail(site, OWNER_EMAIL, id)
  const page = await staff.get('/admin/outbox')
  for (const text of [`${WARNING}.`, reason, 'To the webhook']) expect(textOf(page)).toContain(text)
  expect(page.text + (await logsSoFar(site))).not.toContain(secretPartOf(site))
  expect(site.slack.attempts.filter(({ path }) => path.endsWith('/moved'))).toEqual([])

  site.slack.fault = null
  const retried = textOf(await staff.submit('/admin/outbox', { id: (await eventOf(id)).id }))
  expect(retried).toContain('The webhook accepted it')
  expect(retried).not.toContain(WARNING)
  expect(postsOf(id)).toHaveLength(1)
})

test('Retry-After pauses every event, which doctor and the metrics show', async () => {
  site.slack.fault = 'rate-limit'
  const first = await leadThatFailed()
  const { next_attempt_at, created_at } = await eventOf(first)
  expect(Date.parse(next_attempt_at) - Date.parse(created_at)).toBeGreaterThanOrEqual(600_000)
  site.slack.fault = null
  const second = await sendLead(site, '/contact', contactFields())
  await waitForMail(site, OWNER_EMAIL, second)

  const { stdout } = await site.run(['doctor'])
  expect(stdout).toMatch(/FAIL +Notification webhook: .*HTTP 429.* 2 notifications are waiting/)
  const headers = { Authorization: `Bearer ${METRICS_TOKEN}` }
  const { text: metrics } = await createClient(site).send('/metrics', { headers })
  expect(metrics).toMatch(/^rampart_webhook_waiting 2$/m)
  expect(metrics).toMatch(/^rampart_mail_waiting 0$/m)
  expect(stdout + metrics).not.toContain(secretPartOf(site))
  expect(attemptsOf(second)).toEqual([])

  await mend()
  expect([postsOf(first).length, postsOf(second).length]).toEqual([1, 1])
})

test('an event that is refused blocks no other, and goes by itself with its id and a new time', async () => {
  site.slack.refuses = 'Unwelcome'
  const refused = await leadThatFailed(contactFields({ name: 'Unwelcome' }))
  const next = await sendLead(site, '/contact', contactFields())
  await until(() => postsOf(next).length > 0 && attemptsOf(refused).length > 1)
  site.slack.refuses = null
  await outboxDrained(site)

  const [first, last] = [attemptsOf(refused)[0], attemptsOf(refused).at(-1)]
  expect(postsOf(refused)).toMatchObject([{ id: first.headers['webhook-id'] }])
  expect(last.body).toBe(first.body)
  expect(+last.headers['webhook-timestamp']).toBeGreaterThan(+first.headers['webhook-timestamp'])
})

test('a new event goes ahead of any number that are refused', async () => {
  site.slack.refuses = 'Unwelcome'
  for (const count of [1, 2, 3, 4, 5])
    await leadThatFailed(contactFields({ name: `Unwelcome ${count}` }))
  await site.sql("UPDATE outbox SET next_attempt_at = created_at WHERE status = 'waiting'")
  const next = await sendLead(site, '/contact', contactFields())
  await until(() => postsOf(next).length > 0)
  site.slack.refuses = null
  await mend()
})

test('spam’s event is held until its lead is released', async () => {
  const id = await sendLead(site, '/contact', contactFields({ k7q: 'x' }))
  expect(await eventOf(id)).toMatchObject({ status: 'held', hold_reason: 'honeypot' })
  await staff.post(`/admin/leads/${id}/release`, {})
  await outboxDrained(site)
  expect(postsOf(id)).toHaveLength(1)
})

test('a waiting event is encrypted, and an erasure takes it and leaves another’s as it was', async () => {
  site.slack.fault = 'rate-limit'
  const erased = contactFields()
  const id = await leadThatFailed(erased)
  const other = await sendLead(site, '/contact', contactFields({ message: `Ask ${erased.email}` }))
  expect(encodingsOf('"type":"notification.enquiry"', await databaseFiles(site))).toEqual([])

  await erase(staff, erased.email)
  await mend()
  expect(postsOf(id)).toEqual([])
  expect(postsOf(other)).toHaveLength(1)
  expect(JSON.stringify(postsOf(other))).toContain(`Ask ${erased.email}`)
})

test('staff can send a test, which mails nobody', async () => {
  const mailed = site.postmark.messages.length
  const page = await staff.submit('/admin/outbox', { test: 'webhook' })
  expect(textOf(page)).toContain('The webhook accepted it')
  expect(site.slack.posts.at(-1).type).toBe('notification.test')
  await outboxDrained(site)
  expect(site.postmark.messages).toHaveLength(mailed)
})

test('a webhook that hangs delays no mail, and a crash loses no event', async () => {
  const own = await siteForTest(({ slack }) => slack.settings)
  own.slack.fault = 'stall'
  const first = await sendLead(own, '/contact', contactFields())
  await until(() => own.slack.attempts.length > 0)
  const second = await sendLead(own, '/contact', contactFields())
  await waitForMail(own, OWNER_EMAIL, second)
  expect((await eventOf(first, own)).attempts).toBe(0)
  await own.stop('SIGKILL')

  await own.start({ NOTIFY_WEBHOOK_URL: '' })
  const page = textOf(await (await staffClient(own)).get('/admin'))
  expect(page).toContain('NOTIFY_WEBHOOK_URL is not set')
  expect((await createClient(own).get('/privacy')).text).not.toContain('chat or workflow')
  await own.stop()

  own.slack.fault = null
  await own.start({
    NOTIFY_WEBHOOK_URL: own.slack.settings.NOTIFY_WEBHOOK_URL.replace('//', '//us:p%40ss@'),
  })
  await outboxDrained(own)
  const [cutOff, again] = attemptsOf(first, own)
  expect(own.slack.posts.map(({ data }) => data.leadId)).toEqual([first, second])
  expect(again.headers['webhook-id']).toBe(cutOff.headers['webhook-id'])
  expect(again.headers.authorization).toBe(`Basic ${btoa('us:p@ss')}`)
})

test('with no mail set up, events go, and past the budget a digest goes in their place', async () => {
  const unset = { POSTMARK_SERVER_TOKEN: '', CONTACT_EMAIL: '', RATE_LIMIT_SCALE: '1' }
  const own = await siteForTest(({ slack }) => ({ ...slack.settings, ...unset, TRUST_PROXY: '1' }))
  for (let n = 1; n <= 31; n += 1) {
    await createClient(own).post('/contact', contactFields(), { 'X-Forwarded-For': `192.0.2.${n}` })
  }
  await until(() => own.slack.posts.some(({ type }) => type === 'notification.digest'))
  expect(own.slack.posts).toHaveLength(31)
  expect(own.slack.posts.at(-1).text).toContain('*Digest of 1 notification*\nNew enquiry: 1')
})

test.each(['/privacy', '/trust'])(
  '%s says that notifications go to such a service',
  async (path) => {
    const page = await createClient(site).get(path)
    expect(textOf(page)).toContain('chat or workflow service')
    expect(page.text).not.toContain(site.slack.url)
  },
)
