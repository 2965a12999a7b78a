import { parse as parseCsv } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { sqlTime } from '../../../dev/harness/accounts'
import { sendLead, staffClient } from '../../../dev/harness/admin'
import { contactFields } from '../../../dev/harness/forms'
import { useSite } from '../../support/use-site'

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
