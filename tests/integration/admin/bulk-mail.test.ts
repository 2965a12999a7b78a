import { beforeAll, beforeEach, expect, test } from 'vitest'
import { PASSWORD } from '../../../dev/harness/accounts'
import { sendLead, staffClient } from '../../../dev/harness/admin'
import { noticeIn } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { linkIn, mailTo, newEmail, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { seedMail } from '../../../dev/harness/seed-mail'
import { useSite } from '../../support/use-site'

const METRICS_TOKEN = 'a-token-for-the-scraper'
const site = useSite({ METRICS_TOKEN })
let staff

const HELD = '/admin/outbox?status=held'
const FAILED = '/admin/outbox?status=failed'
const overBudget = { status: 'held', hold_reason: 'budget' }
const expired = { expires_at: '2020-01-01T00:00:00.000+00:00' }
const notDue = { status: 'waiting', next_attempt_at: '2999-01-01T00:00:00.000+00:00' }

beforeAll(async () => {
  staff = await staffClient(site)
})

beforeEach(async () => {
  await outboxDrained(site)
  await site.sql('DELETE FROM outbox')
})

const mainOf = (page) => page.dom.querySelector('main').text
const copies = (mail) => mail.map(({ recipient }) => mailTo(site, recipient).length)

async function tally() {
  const rows = await site.sql('SELECT status, count(*) AS count FROM outbox GROUP BY status')
  return Object.fromEntries(rows.map(({ status, count }) => [status, count]))
}

async function metric(name) {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` }
  const { text } = await createClient(site).get('/metrics', headers)
  return Number(new RegExp(`^rampart_${name} (\\d+)`, 'm').exec(text)[1])
}

/** Follows a list's link to the page that asks first. */
async function ask(list, label) {
  const links = (await staff.get(list)).dom.querySelectorAll('main a')
  const page = await staff.get(links.find(({ text }) => text.startsWith(label)).attributes.href)
  const form = page.dom.querySelector('main section form')
  const { name, value } = form.querySelector('button').attributes
  const confirm = (client = staff) => client.submit(form.attributes.action, { [name]: value })
  return { text: mainOf(page), button: form.text, confirm }
}

test('held mail says why, and is released or dismissed singly or by ticks, without a lead', async () => {
  const mail = await seedMail(site, 5, overBudget)
  const [trapped] = await seedMail(site, 1, { status: 'held' })
  await sendLead(site, '/audit', auditFields({ k7q: 'x' }))
  const [spam] = await site.sql(
    'SELECT id, recipient FROM outbox WHERE lead_id AND notification_id IS NULL',
  )

  expect(mainOf(await staff.get('/admin/funnel'))).toContain('5 messages are held')
  expect(await metric('mail_held_by_budget')).toBe(5)
  const list = mainOf(await staff.get(HELD))
  for (const why of ['hourly budget', 'hidden field', 'from spam']) expect(list).toContain(why)
  expect(mainOf(await staff.get(`${HELD}&reason=budget`))).not.toContain(trapped.recipient)

  const ticks = (ticked, some) => [['ticked', ticked], ...some.map(({ id }) => ['mail[]', id])]
  expect(noticeIn(await staff.submit(HELD, ticks('release', [])))).toContain('Tick the mail')
  await staff.post(HELD, { release: mail[0].id })
  await staff.post(HELD, ticks('dismiss', [mail[1], mail[2], spam]))
  const page = await staff.submit(HELD, ticks('release', [mail[2], mail[3], trapped, spam]))
  expect(noticeIn(page)).toMatch(/2 messages released.*2 messages could not be/)
  await outboxDrained(site)
  await staff.post(HELD, { release: mail[0].id })
  await staff.post(HELD, { dismiss: mail[0].id })

  expect(await tally()).toEqual({ sent: 3, dismissed: 2, held: 3 })
  expect(copies([...mail, trapped, spam])).toEqual([1, 0, 0, 1, 0, 1, 0])
})

test('releasing all shows the count, and leaves spam, dead links and later mail', async () => {
  // More than a slice, of which the first has nothing to release.
  await seedMail(site, 450, { ...overBudget, ...expired })
  const wanted = await seedMail(site, 3, overBudget)
  await seedMail(site, 1, { status: 'held', hold_reason: 'honeypot' })
  const lead_id = await sendLead(site, '/audit', auditFields({ k7q: 'x' }))
  await seedMail(site, 1, { ...overBudget, lead_id })

  const { text, button, confirm } = await ask(HELD, 'Release All')
  expect(button).toBe('Release 3 Messages')
  expect(text).toContain('451 messages will be left out')
  await seedMail(site, 2, overBudget)
  expect(await tally()).toEqual({ held: 459 })

  expect(noticeIn(await confirm())).toContain('3 messages released')
  expect(noticeIn(await confirm(await staffClient(site)))).toContain('Nothing was changed')
  await outboxDrained(site)
  expect(await tally()).toEqual({ sent: 3, expired: 450, held: 6 })
  expect(copies(wanted)).toEqual([1, 1, 1])
})

test('a change that is cut off part of the way is finished by doing it again', async () => {
  const mail = await seedMail(site, 450, overBudget)
  const { confirm } = await ask(HELD, 'Dismiss All')
  await site.sql(`CREATE TRIGGER fault BEFORE UPDATE ON outbox WHEN old.id = '${mail[300].id}'
    BEGIN SELECT RAISE(ABORT, 'fault'); END`)
  const { status } = await confirm()
  await site.sql('DROP TRIGGER fault')
  expect(status).toBeGreaterThanOrEqual(500)
  expect(await tally()).toEqual({ dismissed: 200, held: 250 })

  expect(noticeIn(await confirm())).toContain('250 messages dismissed')
  expect(await site.sql('SELECT id FROM outbox WHERE body NOT NULL')).toEqual([])
  expect(mainOf(await staff.get('/admin'))).not.toContain('are held')
})

test('retrying all says how many cannot be, and dismissed mail leaves the counts', async () => {
  const lead_id = await sendLead(site, '/audit', auditFields())
  const wanted = await seedMail(site, 2, { status: 'failed' })
  await seedMail(site, 1, { status: 'failed', body: null, lead_id })
  await seedMail(site, 1, { status: 'expired', body: null, lead_id })
  const [dead] = await seedMail(site, 1, { status: 'failed', ...expired })

  expect(noticeIn(await staff.submit(FAILED, { id: dead.id }))).toContain('link has expired')
  const page = await (await ask(FAILED, 'Retry All')).confirm()
  expect(noticeIn(page)).toMatch(/2 messages queued again.*2 messages could not be/)
  await outboxDrained(site)
  expect(copies([...wanted, dead])).toEqual([1, 1, 0])
  expect(await metric('mail_failed')).toBe(2)

  await (await ask(FAILED, 'Dismiss All')).confirm()
  expect(await metric('mail_failed')).toBe(0)
  const { dom } = await staff.get(`/admin/leads/${lead_id}`)
  const badges = dom.querySelectorAll('main li .badge').map(({ text }) => text)
  expect(badges.sort()).toEqual(['Dismissed', 'Expired', 'Sent', 'Sent'])
})

test('older mail that fails after the count was shown is not dismissed unseen', async () => {
  const [late] = await seedMail(site, 1, overBudget)
  await seedMail(site, 2, { status: 'failed' })
  const { confirm } = await ask(FAILED, 'Dismiss All')
  await site.sql("UPDATE outbox SET status = 'failed' WHERE id = ?", late.id)

  expect(mainOf(await confirm())).toMatch(/Nothing was changed.*Dismiss 3 Messages/)
  expect(await tally()).toEqual({ failed: 3 })
})

test('waiting mail is listed in pages, and can be dismissed or tried at once', async () => {
  const mail = await seedMail(site, 51, notDue)
  const first = await staff.get('/admin/outbox')
  const older = await staff.get(first.dom.querySelector('a[href*="older="]').attributes.href)
  const listed = mainOf(first) + mainOf(older)
  expect(mail.filter(({ recipient }) => !listed.includes(recipient))).toEqual([])

  await (await ask('/admin/outbox', 'Dismiss All')).confirm()
  const later = await seedMail(site, 2, notDue)
  const page = await staff.submit('/admin/outbox', { all: 'waiting' })
  expect(noticeIn(page)).toContain('2 messages due now')
  await outboxDrained(site)
  expect(await tally()).toEqual({ dismissed: 51, sent: 2 })
  expect(copies(later)).toEqual([1, 1])
})

test('a damaged link or post changes nothing', async () => {
  await seedMail(site, 1, overBudget)
  const all = '/admin/outbox/all?status=held&change='
  for (const query of ['retry', 'release&through=-1']) {
    expect((await staff.post(all + query, { listed: '1' })).status).toBe(400)
  }
  expect((await staff.post(`${all}release`)).status).toBe(400)
  expect(await tally()).toEqual({ held: 1 })
})

test('Release All sends one person one mail of a kind, and none whose link has ended', async () => {
  const [flooded, newcomer] = [newEmail(), newEmail()]
  const hold = (rows) =>
    site.sql(`UPDATE outbox SET status = 'held', hold_reason = 'budget' WHERE ${rows}`)
  const signUp = (extra) =>
    createClient(site).post('/auth/sign-up', { email: newcomer, password: PASSWORD, ...extra })
  await signUp({ k7q: 'x' })
  await hold('TRUE')
  await signUp()
  const link = linkIn(await waitForMail(site, newcomer), '/auth/confirm')
  await createClient(site).post(link, { password: PASSWORD })
  expect(await tally()).toEqual({ dismissed: 1, sent: 1 })

  const [withdrawn] = await seedMail(site, 1, { ...overBudget, kind: 'invitation' })
  await seedMail(site, 4, overBudget)
  await site.sql("UPDATE outbox SET recipient = ? WHERE kind = 'seeded'", flooded)
  const { button, confirm } = await ask(HELD, 'Release All')
  expect(button).toBe('Release 1 Message')
  await confirm()
  await outboxDrained(site)
  expect(copies([{ recipient: flooded }, withdrawn])).toEqual([1, 0])
})
