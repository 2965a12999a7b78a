import { parse as parseCsv } from 'csv-parse/sync'
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { clientFor, createUser } from '../../../dev/harness/accounts'
import { erase, sendLead, tablesHolding } from '../../../dev/harness/admin'
import { noticeIn, valueIn } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { newEmail, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { shiftedClockSettings } from '../../../dev/releases/shift-clock'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { useSite } from '../../support/use-site'

const HOUR = 3_600_000
const NEW = '/admin/phone-lead'

// The site's clock starts at 1:00 in a zone whose day is ahead of UTC's until noon.
const TIME_ZONE = 'Etc/GMT-12'
const MIDNIGHT = new Date().setUTCHours(12, 0, 0, 0)
const day = (later) => new Date(MIDNIGHT + (later + 1) * 24 * HOUR).toISOString().slice(0, 10)
const clockAt = (hour) => shiftedClockSettings(MIDNIGHT + hour * HOUR - Date.now())

const site = useSite({ TIME_ZONE, ...clockAt(1) })
let user, staff

async function signIn() {
  staff = await clientFor(site, user)
  const far = '2999-01-01T00:00:00.000+00:00'
  await site.sql('UPDATE sessions SET expires_at = ?, last_seen_at = ?', far, far)
}

beforeAll(async () => {
  user = await createUser(site, { staff: true })
  await signIn()
})

beforeEach(async () => {
  await site.sql('UPDATE leads SET next_step_on = NULL')
})

async function addCall(fields) {
  const { status, location } = await staff.post(NEW, { phone: '555 0100', ...fields })
  expect(status).toBe(303)
  return location.split('/').at(-1)
}

const setDate = (id, nextStepOn, shownNextStepOn = '') =>
  staff.post(`/admin/leads/${id}`, { status: 'new', shown: 'new', nextStepOn, shownNextStepOn })

const textOf = async (path) => (await staff.get(path)).dom.querySelector('main').text

const csvOf = async (query) =>
  parseCsv((await staff.get(`/admin/leads.csv?${query}`)).text, { columns: true })

describe('a phone lead', () => {
  test('is found by its number, however that is typed', async () => {
    await addCall({ name: 'Fern Dialed', phone: '+1 (207) 555-0199' })
    for (const typed of ['5550199', '207 555 0199', '2075550199']) {
      expect(await textOf(`/admin?q=${typed}`)).toContain('Fern Dialed')
    }
  })

  test('is stored once, mails nobody, and takes nothing from the staff member’s browser', async () => {
    await staff.get('/?utm_source=ads')
    const fields = { name: 'Fern Once', email: newEmail(), websiteUrl: 'fern.example', note: 'Hi' }
    const id = await addCall(fields)
    expect(await addCall(fields)).toBe(id)

    expect(await site.sql('SELECT user_id FROM leads WHERE id = ?', id)).toEqual([
      { user_id: null },
    ])
    expect(await site.sql('SELECT id FROM outbox WHERE lead_id = ?', id)).toEqual([])
    expect(await csvOf(`q=${fields.email}`)).toMatchObject([
      {
        Source: 'Phone call',
        Status: 'New',
        Website: 'https://fern.example/',
        Notes: 'Hi',
        'Campaign source': '',
        'Taken by': user.email,
      },
    ])
    expect(await textOf(`/admin/leads/${id}`)).toContain(`Taken by phone${user.email}`)
  })

  test.each([
    [{ phone: '' }, 'Enter a phone number or an email address'],
    [{ email: 'fern@' }, 'Please enter a valid email address'],
    [{ websiteUrl: 'two words' }, 'Please enter a valid website URL'],
    [{ nextStepOn: '2027-02-30' }, 'Enter the whole date of the next step'],
    [{ nextStepOn: '2207-01-01' }, 'within 5 years'],
  ])('with %j is refused, and nothing typed is lost', async (fields, message) => {
    const page = await staff.post(NEW, { name: 'Fern', phone: '555 0100', ...fields })
    expect([page.status, valueIn(page, 'name')]).toEqual([400, 'Fern'])
    expect(noticeIn(page)).toContain(message)
  })

  test('comes back, and is not stored, if the session has ended', async () => {
    const page = await createClient(site).post(NEW, { name: 'Fern Lapsed', note: 'Long story' })
    expect(page.status).toBe(401)
    expect(page.dom.querySelector('form:has(textarea)').outerHTML).toMatch(
      /Fern Lapsed.*Long story/s,
    )
    expect(await tablesHolding(site, 'Fern Lapsed')).toEqual([])
  })

  test('with no email is a person apart, and can be erased alone', async () => {
    const first = await addCall({ name: 'Ada Nomail', note: 'Nomail has a secret' })
    const second = await addCall({ name: 'Bo Stays' })
    expect(await textOf(`/admin/leads/${second}`)).not.toMatch(/secret|Also from this person/)

    expect(noticeIn(await staff.submit(`/admin/leads/${first}/erase`))).toContain('Lead erased')
    expect(await tablesHolding(site, 'Nomail')).toEqual([])
    expect(await csvOf('q=stays')).toMatchObject([{ Name: 'Bo Stays', Email: '' }])

    const withEmail = await addCall({ name: 'Cy Mailed', email: newEmail() })
    expect((await staff.post(`/admin/leads/${withEmail}/erase`)).status).toBe(400)
  })
})

test('a date is set, changed and cleared, and a colleague’s stale page does not undo it', async () => {
  const fields = contactFields()
  const id = await sendLead(site, '/contact', fields)
  const stored = async () => (await csvOf(`q=${fields.email}`))[0]['Next step']
  await setDate(id, '2020-01-02')
  await setDate(id, '2020-01-02')
  await staff.post(`/admin/leads/${id}`, { status: 'new', shown: 'new', note: 'From an old tab' })
  expect(await stored()).toBe('2020-01-02')
  expect(await textOf('/admin')).toContain('Next step due since January 2, 2020')
  await setDate(id, '2020-03-04', '2020-01-02')
  await setDate(id, '', '2020-03-04')
  expect(await stored()).toBe('')
  expect((await textOf(`/admin/leads/${id}`)).match(/Next step (cleared|set for \w+)/g)).toEqual([
    'Next step cleared',
    'Next step set for March',
    'Next step set for January',
  ])
})

test('what is due is open, and dated up to today in the owner’s time zone', async () => {
  const states = {
    Late: [day(-1)],
    Today: [day(0)],
    Tomorrow: [day(1)],
    Won: [day(0), "staff_status = 'won'"],
    Lost: [day(0), "staff_status = 'lost'"],
    Paid: [day(0), 'paid_at = created_at'],
    Spam: [day(0), 'flagged = 1'],
  }
  for (const [name, [nextStepOn, change]] of Object.entries(states)) {
    const id = await addCall({ name, nextStepOn })
    if (change) await site.sql(`UPDATE leads SET ${change} WHERE id = ?`, id)
  }
  expect((await csvOf('status=due')).map(({ Name }) => Name)).toEqual(['Today', 'Late'])
  expect(await textOf('/admin?status=due')).toMatch(/Next step due 2.*due today.*due since/s)
})

describe('the morning mail', () => {
  const isList = ({ Tag }) => Tag === 'owner-next-steps'
  const queued = () => site.sql("SELECT subject FROM outbox WHERE kind = 'owner-next-steps'")

  /** Stopping waits for the jobs, so the first run of each has ended by then. */
  async function restartAt(hour, settings) {
    await site.stop()
    await site.start({ ...clockAt(hour), ...settings })
  }

  beforeEach(async () => {
    await site.sql("DELETE FROM outbox WHERE kind = 'owner-next-steps'")
    onTestFinished(() => restartAt(1))
  })

  test('waits for 7:00, goes once a day, is bounded, and stops when nothing is due', async () => {
    for (let count = 0; count < 26; count += 1) {
      await addCall({ name: `Old ${count}`, nextStepOn: day(-3) })
    }
    await addCall({ name: '<b>Tess</b>', company: 'Acme', nextStepOn: day(0) })
    await addCall({ name: 'Not Yet', nextStepOn: day(9) })
    await restartAt(6.5)
    await site.stop()
    expect(await queued()).toEqual([])

    // The server was down all morning. By the evening UTC's day has changed, and the owner's not.
    await restartAt(11)
    const mail = await waitForMail(site, OWNER_EMAIL, '27 next steps are due')
    expect(mail.TextBody).toContain('\nToday: <b>Tess</b> · Acme · Phone call · 555 0100\nSince ')
    expect(mail.TextBody.match(/^Since /gm)).toHaveLength(24)
    expect(mail.TextBody).toContain('2 older ones')
    expect(mail.HtmlBody).not.toMatch(/<b>|Not Yet/)
    await restartAt(23)
    await site.stop()
    expect(await queued()).toHaveLength(1)

    await restartAt(24 + 7)
    await site.stop()
    expect(await queued()).toHaveLength(2)

    await site.sql("UPDATE leads SET staff_status = 'lost' WHERE next_step_on < ?", day(9))
    await restartAt(48 + 7)
    await site.stop()
    expect(await queued()).toHaveLength(2)
  })

  test('that is still waiting loses whoever is erased, and keeps the others', async () => {
    const email = newEmail()
    const cleared = await addCall({ name: 'Gone Mailed', email, nextStepOn: day(0) })
    const caller = await addCall({ name: 'Gone Caller', nextStepOn: day(0) })
    await addCall({ name: 'Still Here', nextStepOn: day(0) })
    const { POSTMARK_SERVER_TOKEN } = site.env
    await restartAt(8, { POSTMARK_SERVER_TOKEN: '' })
    await expect.poll(queued).toHaveLength(1)
    // As when the webhook, or another of the owner's emails, has had its copy.
    await site.sql(`INSERT INTO outbox (id, notification_id, kind, subject, status, channel, recipient, created_at)
      SELECT 'copy', id, kind, subject, 'sent', 'webhook', 'webhook', created_at FROM outbox
      WHERE kind = 'owner-next-steps'`)

    await staff.post(`/admin/leads/${caller}/erase`)
    await setDate(cleared, '', day(0))
    await erase(staff, email)
    const before = site.postmark.messages.length
    await restartAt(9, { POSTMARK_SERVER_TOKEN })
    await outboxDrained(site)
    const lists = site.postmark.messages.slice(before).filter(isList)
    expect(lists).toMatchObject([{ TextBody: expect.stringContaining('Still Here') }])
    expect(JSON.stringify(lists)).not.toContain('Gone')
  })
})
