import { parse as parseCsv } from 'csv-parse/sync'
import { beforeAll, expect, test } from 'vitest'
import { privacyPage, staffClient } from '../../../dev/harness/admin'
import { noticeIn, valueIn } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { linkIn, waitForMail } from '../../../dev/harness/mail'
import { mainText } from '../../support/customers'
import { useSite } from '../../support/use-site'

const site = useSite()
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

async function listed(email) {
  const { text } = await staff.get(`/admin/leads.csv?q=${email}`)
  return parseCsv(text, { columns: true }).map((row) => row['Opted in'])
}

/** One page's form, which Back brings up again with the same post id. */
async function openAudit() {
  const [client, fields] = [createClient(site), auditFields()]
  const postId = valueIn(await client.get('/audit'), 'postId')
  const send = (isTicked, more = {}) =>
    client.post('/audit', { ...fields, postId, ...(isTicked && { opted_in: 'on' }), ...more })
  return { email: fields.email, send }
}

test.each([[[true, false]], [[false, true]], [[true, false, true]], [[false, true, false]]])(
  'after the answers %j, the last one stands on every row',
  async (answers) => {
    const [sender, bystander] = [await openAudit(), await openAudit()]
    await bystander.send(true)
    for (const isTicked of answers) await sender.send(isTicked)
    const last = answers.at(-1)
    expect(await listed(sender.email)).toEqual(answers.map(() => (last ? 'Yes' : 'No')))
    expect(mainText(await staff.get(privacyPage(sender.email)))).toContain(
      last ? 'They have opted in' : 'They have not opted in',
    )
    expect(await listed(bystander.email)).toEqual(['Yes'])
  },
)

test('a form that is held as spam opts no other request in', async () => {
  const { email, send } = await openAudit()
  await send(false)
  await send(true, { k7q: 'filled in' })
  expect(await listed(email)).toEqual(['No'])
})

test('an opt-out is undone from the same link, but not by pressing its button alone', async () => {
  const { email, send } = await openAudit()
  await send(true)
  const link = linkIn(await waitForMail(site, email), '/opt-out/')
  const consent = async () =>
    (await site.sql('SELECT * FROM audit_requests WHERE email = ?', email))[0]
  const [scanner, person] = [createClient(site), createClient(site)]

  const page = await scanner.submit(link)
  const undo = { change: valueIn(page, 'change') }
  expect((await scanner.post(link, undo)).status).toBe(400)
  expect(await listed(email)).toEqual(['No'])
  const { opted_out_at } = await consent()

  expect(noticeIn(await person.submit(link, { ...undo, opted_in: 'on' }))).toContain(
    'Opt-out undone',
  )
  const undone = await consent()
  expect([undone.opted_out_at, undone.opted_in_at > opted_out_at]).toEqual([null, true])
  expect(await listed(email)).toEqual(['Yes'])
  await person.post(link, { ...undo, opted_in: 'on' })
  expect(await consent()).toEqual(undone)
  expect(mainText(await staff.get(`/admin/leads/${undone.id}`))).toMatch(
    /Opted in to advice by email again.*Opted out/s,
  )

  await person.post(link)
  expect(await listed(email)).toEqual(['No'])
})

test.each([
  ['its link', (link) => createClient(site).post(link)],
  ['staff', (_, email) => staff.post(privacyPage(email, 'change'), { change: 'opt-out' })],
])('an opt-out through %s stands, whoever types the email into the form', async (_, optOut) => {
  const { email, send } = await openAudit()
  await send(true)
  await optOut(linkIn(await waitForMail(site, email), '/opt-out/'), email)

  for (const more of [{ opted_in: 'on' }, {}, { opted_in: 'on', name: 'A stranger' }])
    await createClient(site).post('/audit', auditFields({ email, ...more }))
  expect(await listed(email)).toEqual(['No', 'No', 'No', 'No'])
  expect(mainText(await staff.get(privacyPage(email)))).toContain('They have not opted in')

  const link = linkIn(await waitForMail(site, email, 'opted out earlier'), '/opt-out/')
  await createClient(site).post(link, { change: 'undo', opted_in: 'on' })
  await send(true, { name: 'Themselves' })
  expect(await listed(email)).toEqual(Array(5).fill('Yes'))
})
