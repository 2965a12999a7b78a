import { readFile } from 'node:fs/promises'
import { parse as parseCsv } from 'csv-parse/sync'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { leadQuery } from '~/features/admin/inbox/find-leads.server'
import { planSearch } from '~/features/admin/search/plan-search.server'
import { sqlTime } from '../../../dev/harness/accounts'
import { sendLead, staffClient } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { auditFields, contactFields } from '../../../dev/harness/forms'
import { mailTo, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { seedLeads } from '../../../dev/harness/seed-leads'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { useSite } from '../../support/use-site'

const HOUR = 3_600_000

const site = useSite()
let staff

beforeAll(async () => {
  // Enough for a word that every lead has to count as common, which search treats differently.
  await seedLeads(site, 2600)
  await site.sql('UPDATE leads SET paid_at = created_at WHERE rowid % 40 = 0')
  // The server analyzes the seeded rows when it starts.
  await site.stop()
  await site.start()
  staff = await staffClient(site)
})

async function open(path) {
  const { dom, status } = await staff.get(path)
  expect(status).toBe(200)
  const links = dom.querySelectorAll('main a')
  const step = (label) => links.find((link) => link.text === label)?.getAttribute('href')
  const rows = dom.querySelectorAll('main a[href^="/admin/leads/"]')
  const ids = rows.map((row) => row.getAttribute('href').split('/').at(-1))
  return {
    ids,
    rows,
    older: step('Older leads'),
    newer: step('Newer leads'),
    spam: step('Show the matches in Spam'),
  }
}

const found = async (query) => (await open(`/admin?${new URLSearchParams(query)}`)).ids

const idsWhere = async (where, ...args) =>
  (
    await site.sql(`SELECT id FROM leads WHERE ${where} ORDER BY created_at DESC, id DESC`, ...args)
  ).map(({ id }) => id)

const hasStatus = (status) =>
  `NOT flagged AND iif(paid_at IS NULL, staff_status, 'won') = '${status}'`

async function exported(query) {
  const { text } = await staff.get(`/admin/leads.csv?${new URLSearchParams(query)}`)
  return [...text.matchAll(/"([0-9a-f-]{36})","(?:Yes|No)"/g)].map(([, id]) => id)
}

describe('filters', () => {
  const [from, to] = [-200, -190].map((days) => sqlTime(days * 24 * HOUR).slice(0, 10))
  test.each([
    [{}, 'NOT flagged'],
    [{ status: 'spam' }, 'flagged'],
    [{ status: 'new' }, hasStatus('new')],
    [{ status: 'won' }, hasStatus('won')],
    [{ status: 'won', q: 'zoe' }, `${hasStatus('won')} AND name LIKE 'Zoë %'`],
    [{ source: 'plan' }, "NOT flagged AND kind = 'plan'"],
    [{ from, to }, `NOT flagged AND date(created_at) BETWEEN '${from}' AND '${to}'`],
    [{ q: 'example' }, 'NOT flagged'],
    [{ q: 'zoe clin' }, "NOT flagged AND name LIKE 'Zoë %' AND company LIKE '% Clinic'"],
    [{ q: 'exam', source: 'trial', status: 'lost' }, `${hasStatus('lost')} AND kind = 'trial'`],
  ])('%j shows and exports just its leads, newest first', async (query, where) => {
    const expected = await idsWhere(where)
    expect(expected.length).toBeGreaterThan(0)
    expect(await found(query)).toEqual(expected.slice(0, 50))
    expect(await exported(query)).toEqual(expected)
  })

  test.each([
    ['status=open', '“status” must be one of'],
    ['source=fax', '“source” must be one of'],
    ['from=2026-02-30', '“from” must be a date'],
    ['older=yesterday', 'is damaged'],
  ])('%s is refused with the reason', async (query, reason) => {
    expect(await staff.get(`/admin?${query}`)).toMatchObject({
      status: 400,
      text: expect.stringContaining(reason),
    })
  })
})

test('paging shows every lead once, both ways, when times tie and leads arrive', async () => {
  const where = `${hasStatus('contacted')} AND kind = 'enquiry'`
  await site.sql(`UPDATE leads SET created_at = ? WHERE ${where}`, sqlTime(-500 * HOUR))
  const expected = await idsWhere(where)

  const pages = [await open('/admin?source=enquiry&status=contacted')]
  expect(pages[0].newer).toBeUndefined()
  const arrival = await sendLead(site, '/contact', contactFields())
  await staff.post(`/admin/leads/${arrival}`, { status: 'contacted', shown: 'new' })
  while (pages.at(-1).older) pages.push(await open(pages.at(-1).older))

  expect(pages.length).toBeGreaterThan(2)
  expect(pages.flatMap(({ ids }) => ids)).toEqual(expected)
  expect((await open(pages[2].newer)).ids).toEqual(pages[1].ids)
})

test('paging merges the paid leads with those marked Won, both ways', async () => {
  const pages = [await open('/admin?status=won')]
  while (pages.at(-1).older) pages.push(await open(pages.at(-1).older))

  expect(pages.flatMap(({ ids }) => ids)).toEqual(await idsWhere(hasStatus('won')))
  expect((await open(pages[2].newer)).ids).toEqual(pages[1].ids)
})

test.each([
  [{ status: 'overdue' }, ['flagged_staff_status_created_at_id', 'id']],
  [{ status: 'overdue', source: 'plan' }, ['flagged_kind_staff_status_created_at_id', 'id']],
  [{ status: 'lost', source: 'plan' }, ['flagged_kind_staff_status_created_at_id']],
  [{ status: 'won' }, ['flagged_staff_status_created_at_id', 'id']],
  [{ status: 'due', source: 'plan', from: '2020-01-01' }, ['id']],
  [
    { status: 'won', source: 'plan', from: '2020-01-01' },
    ['flagged_kind_staff_status_created_at_id', 'id'],
  ],
])('%j reads only the indexes %j', async (filter, indexes) => {
  const query = leadQuery(filter, [await planSearch(undefined)], { toward: 'older', limit: 51 })
  const plan = await site.sql(`EXPLAIN QUERY PLAN ${query.sql}`, ...query.values)
  const reads = plan.map(({ detail }) => detail).filter((step) => /^(SEARCH|SCAN) l\b/.test(step))
  expect(reads).toEqual(
    indexes.map((name) =>
      expect.stringMatching(
        name === 'id' ? /^SEARCH .*\((row)?id=\?\)/ : `^SEARCH .* leads_${name}_idx`,
      ),
    ),
  )
})

test('search finds a lead at once, however it is spelled, and takes nothing as a pattern', async () => {
  const id = await sendLead(site, '/audit', {
    ...auditFields({ name: "Søren O'Neil-Émile 李明", company: '<b>Quill</b>' }),
    email: 'jo+wp@bücher.example',
    website_url: 'https://www.münchen.example/blog',
  })
  const searches = [
    'soren',
    "O'NEIL",
    'emile sør',
    '明',
    'quill',
    'www.münchen.example',
    'jo+wp@bü',
  ]
  for (const q of [...searches, 'Jo <JO+WP@bücher.example>']) {
    expect(await found({ q }), q).toEqual([id])
  }
  for (const q of ['%', '_', "' OR 1=1 --", 'soren smith'])
    expect(await found({ q }), q).toEqual([])
  expect((await open('/admin?q=quill')).rows[0].text).toContain('<b>Quill</b>')
})

describe('punctuation inside a word', () => {
  // What a lead is called, and searches that must find it.
  const spellings = {
    "Quaid O'Brien": ['obrien', 'brien', "O'Brien", 'o’brien', 'o brien'],
    'Quaid OʼDwyer': ['odwyer', 'dwyer', "O'Dwyer"],
    'Quaid D´Arcy-Wren': ['darcywren', 'darcy-wren', 'darcy wren', 'arcywren'],
    'St. Mary’s': ['St Marys', "st. mary's", 'mary'],
    'Coca–Cola': ['cocacola', 'coca-cola', 'cola'],
    'I.B.M.': ['ibm', 'I.B.M.'],
    'J. P. Morgan': ['jp morgan', 'J.P. Morgan'],
    'É. Z. Lune': ['ez lune'],
    'AT&T': ['att', 'at&t'],
  }
  const unpunctuated = {
    'Quaid ONeal': ["O'Neal"],
    'Quaid O Shea': ["O'Shea"],
    'KPX Walmart': ['K.P.X.', 'wal-mart'],
  }
  const ids = {}

  beforeAll(async () => {
    for (const [index, name] of Object.keys({ ...spellings, ...unpunctuated }).entries()) {
      const email = `marks${index}@example.com`
      ids[name] = await sendLead(site, '/book', { name, email })
    }
  })

  test.each(Object.entries({ ...spellings, ...unpunctuated }))(
    '%s is found by %j',
    async (name, searches) => {
      for (const q of searches) expect(await found({ q }), q).toContain(ids[name])
    },
  )

  test('a whole email does not find one that differs by a mark', async () => {
    const id = await sendLead(site, '/contact', contactFields({ email: 'ann-lee@example.com' }))
    await sendLead(site, '/contact', contactFields({ email: 'annlee@example.com' }))
    expect(await found({ q: 'ann-lee@example.com' })).toEqual([id])
  })

  test('the migration queues just the leads that have it to be indexed again', async () => {
    const file = 'prisma/migrations/20261225161000_reindex_punctuation/migration.sql'
    const migration = await readFile(file, 'utf8')
    const queued = "SELECT name FROM leads WHERE NOT searchable AND email LIKE 'marks%'"
    // A search indexes every new lead, and one transaction keeps the background job out.
    await found({ q: 'marks' })
    const database = site.openDatabase()
    onTestFinished(() => database.close())
    const [, { rows }] = await database.batch([migration, queued], 'write')
    expect(rows.map(({ name }) => name).sort()).toEqual(Object.keys(spellings).sort())
  })
})

test('a search links to its matches under Spam, if it has any', async () => {
  const id = await sendLead(site, '/contact', contactFields({ name: 'Ulf Quagga', k7q: 'x' }))
  const hint = async (query) => (await open(`/admin?${query}`)).spam

  expect((await open(await hint('q=quagga&status=new'))).ids).toEqual([id])
  for (const query of ['', 'q=xylophone', 'q=quagga&source=audit', 'q=quagga&status=spam']) {
    expect(await hint(query), query).toBeUndefined()
  }
})

test('a lead is overdue from 24 hours until it is answered', async () => {
  const fields = contactFields()
  const id = await sendLead(site, '/contact', fields)
  async function statusAt(hours) {
    await site.sql('UPDATE leads SET created_at = ? WHERE id = ?', sqlTime(-hours * HOUR), id)
    const [row] = (await open(`/admin?q=${fields.email}`)).rows
    return [row.querySelector('.badge').text, await found({ q: fields.email, status: 'overdue' })]
  }
  expect(await statusAt(23.9)).toEqual(['New', []])
  expect(await statusAt(24.1)).toEqual(['Overdue', [id]])
  await staff.post(`/admin/leads/${id}`, { status: 'contacted', shown: 'new' })
  expect(await statusAt(24.1)).toEqual(['Contacted', []])
})

test('releasing spam moves it to the inbox and sends its mail once', async () => {
  const fields = auditFields({ k7q: 'x' })
  const id = await sendLead(site, '/audit', fields)
  expect(await found({ q: fields.email })).toEqual([])
  expect(await found({ q: fields.email, status: 'spam' })).toEqual([id])
  await outboxDrained(site)
  expect(mailTo(site, fields.email)).toEqual([])

  await staff.post(`/admin/leads/${id}/release`)
  await staff.post(`/admin/leads/${id}/release`)

  expect(await found({ q: fields.email })).toEqual([id])
  await waitForMail(site, OWNER_EMAIL, `/admin/leads/${id}`)
  await outboxDrained(site)
  expect(mailTo(site, fields.email)).toHaveLength(1)
  expect(await site.sql('SELECT type FROM lead_events WHERE lead_id = ?', id)).toHaveLength(1)
})

test('a note is stored once, and one from a stale page leaves the status alone', async () => {
  const id = await sendLead(site, '/contact', contactFields())
  const path = `/admin/leads/${id}`
  await staff.post(path, { status: 'won', shown: 'new' })
  await staff.post(path, { status: 'new', shown: 'new', note: 'Left a message' })
  await staff.post(path, { status: 'new', shown: 'new', note: 'Left a message' })
  const refused = await staff.post(path, { status: 'lost', shown: 'won', note: 'x'.repeat(5001) })

  expect(refused.status).toBe(400)
  expect(refused.dom.querySelector('textarea').text).toHaveLength(5001)
  expect(await idsWhere("id = ? AND staff_status = 'won'", id)).toEqual([id])
  expect(
    await site.sql('SELECT type, text FROM lead_events WHERE lead_id = ? ORDER BY id', id),
  ).toEqual([
    { type: 'status', text: 'won' },
    { type: 'note', text: 'Left a message' },
  ])
  expect((await staff.post('/admin/leads/none', { status: 'won', shown: 'new' })).status).toBe(404)
})

test('a signed-out post gets its longest note back, stores nothing and sees no lead', async () => {
  const fields = contactFields()
  const id = await sendLead(site, '/contact', fields)
  const path = `/admin/leads/${id}`
  const events = () => site.sql('SELECT text FROM lead_events WHERE lead_id = ? ORDER BY id', id)
  // Four bytes a character, all different, so that it would not compress.
  const letters = Array.from({ length: 4986 }, (_, index) => String.fromCodePoint(0x20000 + index))
  const typed = { status: 'won', shown: 'new', note: `</textarea>"&\n${letters.join('')}` }

  const kept = await createClient(site).post(path, typed)
  expect(kept.status).toBe(401)
  expect(kept.headers.getSetCookie()).toEqual([expect.stringMatching(/^post=[\da-f]{80};/)])
  for (const value of Object.values(fields)) expect(kept.text).not.toContain(value)
  expect(await events()).toEqual([])
  const noLead = await createClient(site).post('/admin/leads/none', typed)
  expect(noLead.dom.querySelector('main').text).toBe(kept.dom.querySelector('main').text)

  const controls = kept.dom.querySelectorAll('main [name]')
  const again = controls.map(({ attributes, text }) => [attributes.name, attributes.value ?? text])
  expect((await staff.post(path, Object.fromEntries(again))).status).toBe(303)
  expect(await events()).toEqual([{ text: typed.note }, { text: 'won' }])
})

test('the export opens correctly in a spreadsheet', async () => {
  const { email } = contactFields()
  await sendLead(site, '/book', { email, name: '=1+1', phone: '+44 (0)20 7946 0000 ext. 12' })
  await sendLead(site, '/book', { email, name: 'Zoë 王芳', phone: '02079460000' })
  await sendLead(site, '/contact', { email, name: '@home', message: '-1, "two"\nthree' })

  const cookie = `session=${staff.cookies.get('session')}`
  const response = await fetch(`${site.url}/admin/leads.csv?q=${email}`, { headers: { cookie } })
  const text = Buffer.from(await response.arrayBuffer()).toString()

  expect(response.headers.get('Content-Disposition')).toMatch(/^attachment; filename=".+\.csv"$/)
  expect(response.headers.get('Cache-Control')).toContain('no-store')
  expect(text).toMatch(/^\ufeff"Received \(UTC\)",.*\r\n"\d{4}-\d\d-\d\d [\d:]{8}","Enquiry","New"/)
  for (const cell of [
    `"'=1+1"`,
    `"'@home"`,
    `"'-1, ""two""\nthree"`,
    '"Zoë 王芳"',
    '"Tel. +44 (0)20 7946 0000 ext. 12"',
    '"Tel. 02079460000"',
  ]) {
    expect(text).toContain(`,${cell},`)
  }
})

async function csvOf(query) {
  const { text } = await staff.get(`/admin/leads.csv?${new URLSearchParams(query)}`)
  return parseCsv(text, { columns: true })
}

test('the export keeps typed text as text, and our numbers and times as values', async () => {
  const { email } = contactFields()
  const id = await sendLead(site, '/book', { email, name: '007', preferredTime: '3pm' })
  await staff.post(`/admin/leads/${id}`, { status: 'new', shown: 'new', note: '10/12' })
  await sendLead(site, '/audit', auditFields({ email, name: '3M', company: '1E5', opted_in: 'on' }))

  const time = expect.stringMatching(/^\d{4}-\d\d-\d\d [\d:]{8}$/)
  expect(await csvOf({ q: email })).toMatchObject([
    { Name: '3M', Company: "'1E5", 'Opted in at (UTC)': time },
    { Name: "'007", 'Best time to call': "'3pm", Notes: "'10/12", 'Received (UTC)': time },
  ])
  expect(await csvOf({ source: 'plan' })).toContainEqual(
    expect.objectContaining({ Websites: '3', 'Monthly price (USD)': '2500.00' }),
  )
})

test('the export marks spam until it is released', async () => {
  const fields = contactFields({ k7q: 'x' })
  const id = await sendLead(site, '/contact', fields)
  expect(await csvOf({ q: fields.email, status: 'spam' })).toMatchObject([{ Spam: 'Yes' }])
  await staff.post(`/admin/leads/${id}/release`)
  expect(await csvOf({ q: fields.email })).toMatchObject([{ Spam: 'No' }])
})

test('the funnel counts by source and by UTC week, without spam', async () => {
  const leads = [
    ['/audit', '2020-03-02T00:00:00.000', 'won'],
    ['/audit', '2020-03-08T23:59:59.999', 'lost'],
    ['/contact', '2020-03-04T12:00:00.000', 'new'],
    ['/contact', '2020-03-09T00:00:00.000', 'contacted'],
    ['/contact', '2020-03-09T00:00:00.000', 'won', { k7q: 'x' }],
  ]
  for (const [path, time, status, extra] of leads) {
    const id = await sendLead(site, path, { ...auditFields(), ...contactFields(extra) })
    const change = 'UPDATE leads SET created_at = ?, staff_status = ? WHERE id = ?'
    await site.sql(change, `${time}+00:00`, status, id)
  }
  async function rows(query) {
    const { dom } = await staff.get(`/admin/funnel?until=2020-03-11${query}`)
    const cells = (row) => row.querySelectorAll('th, td').slice(0, 6)
    return dom.querySelectorAll('tbody tr').map((row) =>
      cells(row)
        .map(({ text }) => text)
        .join(),
    )
  }
  expect(await rows('')).toEqual(
    expect.arrayContaining([
      'Mar 9,1,1,0,0,0%',
      'Mar 2,3,2,1,1,33%',
      'Feb 24,0,0,0,0,–',
      'Audit request,2,2,1,1,50%',
      'Enquiry,2,1,0,0,0%',
    ]),
  )
  expect(await rows('&source=audit')).toContain('Mar 2,2,2,1,1,50%')
})
