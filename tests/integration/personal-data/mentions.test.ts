import { beforeAll, expect, test } from 'vitest'
import {
  databaseFiles,
  erase,
  privacyPage,
  sendLead,
  staffClient,
  tablesHolding,
} from '../../../dev/harness/admin'
import { noticeIn, valueIn } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { newEmail, waitForMail } from '../../../dev/harness/mail'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import {
  addMember,
  askForInvoice,
  downloadOf,
  mainText,
  newCustomer,
  orderPlan,
} from '../../support/customers'
import { useSite } from '../../support/use-site'

const site = useSite()
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

const searchFor = (q) => `/admin/personal-data?${new URLSearchParams({ q })}`

const addNote = (id, note) =>
  staff.post(`/admin/leads/${id}`, { status: 'new', shown: 'new', note })

const mentionsOn = async (path) =>
  (await staff.get(path)).dom.querySelectorAll('#mentions li').map((item) => ({
    text: item.querySelector('p:has(mark)').text,
    found: item.querySelector('mark').text,
    editPath: item.querySelector('a.btn').getAttribute('href'),
  }))

async function openEditor({ editPath }) {
  const shown = valueIn(await staff.get(editPath), 'shown')
  return (text, client = staff) => client.submit(editPath, { text, shown })
}

test('erasing Ann leaves Annapolis alone, and staff are shown each mention and can edit it', async () => {
  const [agency, email] = [await newCustomer(site), newEmail()]
  const billTo = 'Annapolis Clinic, 12 St Anne Street'
  const leadId = await orderPlan(site, agency, {
    email,
    contactName: 'Ann',
    phone: '+1 (410) 555-0177',
  })
  await askForInvoice(agency, leadId, { billTo })
  await addNote(leadId, 'ANN approved the annual plan')
  const message = 'Ring 410.555.0177 about it'
  await sendLead(site, '/contact', contactFields({ message }))
  // Their own words go with them, so these are not mentions.
  await addNote(
    await sendLead(site, '/contact', { name: 'Ann', email, message: 'I am Ann' }),
    'Ann rang',
  )

  expect(await mentionsOn(privacyPage(email))).toMatchObject([
    { found: 'ANN', text: 'ANN approved the annual plan' },
    { found: '555.0177', text: message },
  ])
  await erase(staff, email)
  expect(await site.sql('SELECT bill_to FROM invoice_requests WHERE lead_id = ?', leadId)).toEqual([
    { bill_to: billTo },
  ])
  expect(await tablesHolding(site, message)).toEqual(['enquiries'])

  const [note, ...others] = await mentionsOn(searchFor('ann'))
  expect(others).toEqual([])
  const saved = await (await openEditor(note))('The contact approved the annual plan')
  expect(noticeIn(saved)).toContain('Text saved')
  expect(mainText(saved)).toContain('Mentions in other people’s text (0)')
  expect(mainText(await staff.get(`/admin/leads/${leadId}`))).toMatch(
    /Edited a mention.*The contact approved/s,
  )
  expect(await databaseFiles(site)).not.toContain('ANN approved')
})

test('a buyer in Bill To is exported with it, and the review says that it stays and why', async () => {
  const buyer = await newCustomer(site)
  const billTo = 'County Library\nAttn: Bea Buyer, 555 0142'
  await askForInvoice(buyer, await orderPlan(site, buyer, { contactName: 'Bea Buyer' }), { billTo })
  const member = await addMember(site, buyer)
  expect((await downloadOf(buyer)).organization.invoiceRequest.billTo).toBe(billTo)
  expect(JSON.stringify(await downloadOf(member))).not.toContain('Bea Buyer')

  expect(mainText(await staff.get(privacyPage(buyer.email)))).toContain('its invoices need Bill To')
  const [mention] = await mentionsOn(privacyPage(buyer.email))
  await (
    await openEditor(mention)
  )('County Library\nAttn: Accounts')
  await erase(staff, buyer.email)
  for (const detail of ['Bea Buyer', '555 0142'])
    expect(await tablesHolding(site, detail), detail).toEqual([])
  expect((await downloadOf(member)).organization.invoiceRequest.billTo).toBe(
    'County Library\nAttn: Accounts',
  )
})

test('an edit reaches the search index, and a notification that has yet to go', async () => {
  const fields = contactFields({
    company: 'Quill Consulting',
    message: 'Quill sent me',
    k7q: 'held',
  })
  const id = await sendLead(site, '/contact', fields)
  expect((await staff.get('/admin?status=spam&q=quill')).text).toContain(id)
  for (const mention of await mentionsOn(searchFor('quill'))) {
    await (
      await openEditor(mention)
    )(mention.text.replace('Quill', 'Someone'))
  }
  expect(await tablesHolding(site, 'quill')).toEqual([])
  await staff.post(`/admin/leads/${id}/release`)
  const { TextBody } = await waitForMail(site, OWNER_EMAIL, id)
  expect(TextBody).toMatch(/Someone Consulting.*Someone sent me/s)
})

test('an edit that is stale, empty, too long, signed out or of a deleted text changes nothing', async () => {
  const fields = contactFields({ company: 'Wren and Rook' })
  await sendLead(site, '/contact', fields)
  const [mention] = await mentionsOn(searchFor('wren'))
  const [first, second] = [await openEditor(mention), await openEditor(mention)]
  expect(noticeIn(await first(' '))).toContain('Leave some text')
  expect(noticeIn(await first('x'.repeat(121)))).toContain('120 characters or fewer')
  const signedOut = await first('Kept for later', createClient(site))
  expect([signedOut.status, signedOut.text]).toEqual([
    401,
    expect.stringContaining('Kept for later'),
  ])

  for (const time of ['once', 'again'])
    expect(noticeIn(await first('Rook')), time).toContain('Text saved')
  const stale = await second('Wren')
  expect([stale.status, valueIn(stale, 'text')]).toEqual([409, 'Wren'])
  expect(await site.sql('SELECT company FROM enquiries WHERE email = ?', fields.email)).toEqual([
    { company: 'Rook' },
  ])

  await erase(staff, fields.email)
  expect(noticeIn(await second('Wren'))).toContain('no longer stored')
})

test.each([
  ['Zoë O’Neil', "ask zoe  o'neil.", 'Zoe O’Neill'],
  ['Rene', 'merci, René!', 'Renée'],
  ['李明', '请联系李明先生', '李 明'],
  ['a.b+c@mail.example', '<A.B+C@mail.example>', 'aXbbc@mail.example'],
  ['+44 (0)20 7946 0321 ext. 12', 'on 020-7946-0321', '7946 03210'],
  ['(Kit)*', 'see (Kit)*', 'Kit'],
])('a search for %s finds “%s”, and not “%s”', async (q, found, other) => {
  const id = await sendLead(site, '/contact', contactFields())
  for (const note of [found, other]) await addNote(id, note)
  expect((await mentionsOn(searchFor(q))).map(({ text }) => text)).toEqual([found])
})

test('each mention in a text is marked, among the whole words that are near it', async () => {
  const email = newEmail()
  await sendLead(site, '/contact', contactFields({ email, name: 'Ida Plover' }))
  const far = 'unrelated '.repeat(20)
  await addNote(
    await sendLead(site, '/contact', contactFields()),
    `${far}Ida Plover ${far}${email}`,
  )
  const { dom } = await staff.get(privacyPage(email))
  expect(dom.querySelectorAll('#mentions mark').map(({ text }) => text)).toEqual([
    'Ida Plover',
    email,
  ])
  expect(dom.querySelector('#mentions p:has(mark)').text).toMatch(
    /^ … (unrelated )+Ida Plover (unrelated )+… (unrelated )+\S+$/,
  )
})

test('many mentions come in pages, and none is left out', async () => {
  const id = await sendLead(site, '/contact', contactFields())
  await site.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
     INSERT INTO lead_events (id, lead_id, actor, type, text)
     SELECT 'many-' || i, ?, 'staff', 'note', iif(i % 40, 'Nothing', 'Finch ') || i FROM n`,
    id,
  )
  const next = (await staff.get(searchFor('finch'))).dom.querySelector('nav[aria-label=Pages] a')
  const shown = [
    ...(await mentionsOn(searchFor('finch'))),
    ...(await mentionsOn(next.getAttribute('href'))),
  ]
  expect(shown.map(({ text }) => text)).toEqual(
    Array.from({ length: 30 }, (_, index) => `Finch ${(index + 1) * 40}`),
  )
})

test('someone who has sent a hundred long names can be reviewed, and each name is found', async () => {
  const email = newEmail()
  const nameOf = (number) => `${number}${' Wendeline Smithson'.repeat(6)}`
  for (let number = 0; number < 100; number += 1)
    await sendLead(site, '/contact', contactFields({ email, name: nameOf(number) }))
  const id = await sendLead(site, '/contact', contactFields())
  await addNote(id, `Ask ${nameOf(57)}`)
  await site.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500)
     INSERT INTO lead_events (id, lead_id, actor, type, text)
     SELECT 'long-' || i, ?, 'staff', 'note', ? FROM n`,
    ...[id, 'We would like the clinic’s quote. '.repeat(140)],
  )
  expect(await mentionsOn(privacyPage(email))).toMatchObject([{ found: nameOf(57) }])
})
