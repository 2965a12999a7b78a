import { parse as parseCsv } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { statusRules } from '~/features/leads/lead-status.server'
import { storedTime } from '~/platform/db/direct.server'
import { sqlTime } from '../../../dev/harness/accounts'
import { sendLead, staffClient } from '../../../dev/harness/admin'
import { contactFields } from '../../../dev/harness/forms'
import { siteForTest, useSite } from '../../support/use-site'

const DAY = 86_400_000

// Its own site, because the counts are of the whole inbox and stop at 99+.
const site = useSite()

async function addLead(status, paidAt) {
  const id = await sendLead(site, '/contact', contactFields())
  const change = 'UPDATE leads SET staff_status = ?, paid_at = ?, created_at = ? WHERE id = ?'
  await site.sql(change, status, paidAt, sqlTime(-2 * DAY), id)
  return `/admin/leads/${id}`
}

const textsOf = ({ dom }, selector) => dom.querySelectorAll(selector).map(({ text }) => text.trim())

test('a paid lead is won everywhere, whatever staff have set', async () => {
  const staff = await staffClient(site)
  const unpaid = await addLead('new', null)
  const paid = []
  for (const status of ['new', 'contacted', 'won', 'lost'])
    paid.push(await addLead(status, sqlTime()))

  const won = ['Won', 'Won', 'Won', 'Won']
  const views = { new: ['Overdue'], overdue: ['Overdue'], contacted: [], won, lost: [] }
  for (const [status, badges] of Object.entries(views)) {
    expect(textsOf(await staff.get(`/admin?status=${status}`), 'main .badge'), status).toEqual(
      badges,
    )
  }
  expect(textsOf(await staff.get('/admin'), '[aria-label=Status] a')).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^New\s+1$/),
      expect.stringMatching(/^Overdue\s+1$/),
    ]),
  )

  const rows = parseCsv((await staff.get('/admin/leads.csv')).text, { columns: true })
  expect(rows.map(({ Status }) => Status)).toEqual([...won, 'New'])

  const funnel = textsOf(await staff.get('/admin/funnel'), 'tbody th, tbody td')
  expect(funnel.join()).toContain('Enquiry,5,4,4,0,80%')

  const lost = await staff.get(paid.at(-1))
  expect(lost.dom.querySelector('h1 + p .badge').text).toBe('Won')
  expect(lost.dom.querySelector('fieldset').text).toContain('has paid, so it counts as won')
  expect(lost.dom.querySelector('[name=status][checked]').getAttribute('value')).toBe('lost')
  expect((await staff.get(unpaid)).text).not.toContain('counts as won')
})

test('each status’s query finds just the leads that its test accepts', async () => {
  const own = await siteForTest()
  const dueTimes = [null, sqlTime(-DAY / 24), sqlTime(DAY / 24)]
  const cases = ['new', 'contacted', 'won', 'lost'].flatMap((staffStatus) =>
    [null, sqlTime()].flatMap((paidAt) =>
      [sqlTime(-DAY / 2), sqlTime(-2 * DAY)].flatMap((createdAt) =>
        dueTimes.map((replyDueAt) => ({ staffStatus, paidAt, createdAt, replyDueAt })),
      ),
    ),
  )
  await own.sql(
    `INSERT INTO leads (id, kind, email, fingerprint, staff_status, paid_at, created_at)
     SELECT key, 'enquiry', '', '', value ->> 'staffStatus', value ->> 'paidAt', value ->> 'createdAt'
     FROM json_each(?)`,
    JSON.stringify(cases),
  )
  await own.sql(
    `INSERT INTO enquiries (id, name, email, message, reply_due_at)
     SELECT key, '', '', '', value ->> 'replyDueAt' FROM json_each(?)`,
    JSON.stringify(cases),
  )
  const date = (time) => time && new Date(time)
  const leads = cases.map(({ staffStatus, paidAt, createdAt, replyDueAt }) => ({
    staffStatus,
    paidAt: date(paidAt),
    createdAt: date(createdAt),
    enquiry: { replyDueAt: date(replyDueAt) },
  }))

  for (const [status, rule] of Object.entries(statusRules)) {
    const found = []
    for (const { where } of rule.conditions()) {
      const { sql, values } = where
      const args = values.map((value) => (value instanceof Date ? storedTime(value) : value))
      found.push(...(await own.sql(`SELECT id FROM leads l WHERE ${sql}`, ...args)))
    }
    const accepted = leads.flatMap((lead, index) => (rule.test(lead) ? String(index) : []))
    expect(accepted.length, status).toBeGreaterThan(0)
    expect(new Set(found.map(({ id }) => id)), status).toEqual(new Set(accepted))
  }
})
