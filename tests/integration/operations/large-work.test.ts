import { once } from 'node:events'
import { get } from 'node:http'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { sqlTime } from '../../../dev/harness/accounts'
import { erase, privacyPage, staffClient } from '../../../dev/harness/admin'
import { noticeIn } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { postScan, reportAt, requestAudit } from '../../../dev/harness/scans'
import { seedHistory } from '../../../dev/harness/seed-history'
import { seedMail } from '../../../dev/harness/seed-mail'
import { AS_SHIPPED } from '../../../dev/harness/site'
import { auditSite, newCustomer } from '../../support/customers'
import { useSite } from '../../support/use-site'
import { loadRecords, vulnerableSite } from '../../support/vulnerable-sites'

const site = useSite(
  { NODE_OPTIONS: '--max-old-space-size=256', BACKUP_EVERY_HOURS: '0' },
  AS_SHIPPED,
)

describe('2.6 million brackets with no code', () => {
  const brackets = '['.repeat(2_600_000)
  const post = (path, body) => createClient(site).send(path, { method: 'POST', body })

  // A parser would call them invalid JSON, so each refusal shows that it came first.
  test('are refused as an upload', async () => {
    const body = new FormData()
    body.set('scan', new Blob([brackets]), 'audit-scan.json')
    expect(await post('/audit/upload', body)).toMatchObject({
      status: 422,
      text: expect.stringContaining('nested more than 32 levels'),
    })
  })

  test.for([
    ['/api/scans', 401],
    ['/api/connection', 413],
  ])('are refused by %s', async ([path, status]) => {
    expect((await post(path, brackets)).status).toBe(status)
  })
})

const part = (head) => `--cut\r\nContent-Disposition: form-data; name="a"\r\n${head}\r\nx\r\n`
const MULTIPART = 'multipart/form-data; boundary=cut'

test.for([
  ['fields', 'application/x-www-form-urlencoded', 'a&'.repeat(2_600_000)],
  // With no closing delimiter, a parser would answer 400.
  ['parts', MULTIPART, part('').repeat(90_000)],
  ['headers', MULTIPART, part('a:b\r\n'.repeat(1_000_000))],
])('an upload of 5 MB of %s is refused before parsing', async ([, type, body]) => {
  const init = { method: 'POST', headers: { 'Content-Type': type }, body }
  expect((await createClient(site).send('/audit/upload', init)).status).toBe(413)
})

test('a scan with 2,000 plugins becomes a whole report', async () => {
  const { scan, records } = vulnerableSite(2000, 200)
  for (const { items } of [scan.signals.extensions, scan.signals.listings]) {
    items.splice(0, items.length - 2000)
  }
  await loadRecords(site, records)
  const { report_url } = await postScan(site, (await requestAudit(site)).code, scan)
  const { software } = await reportAt(report_url)
  expect(software.filter(({ type }) => type === 'plugin')).toHaveLength(2000)
  expect(software.filter(({ state }) => state === 'vulnerable')).toHaveLength(200)
})

test('1,000 leads and 1,000 reports are exported as they are read, in a heap of 256 MB', async () => {
  const person = await newCustomer(site)
  await auditSite(site, person.client, person.email, 'long.example')
  await seedHistory(site, person, { leads: 999, reports: 999 })

  const cookie = [...person.client.cookies].map((pair) => pair.join('=')).join('; ')
  const [response] = await once(
    get(`${site.url}/account/download`, { headers: { cookie } }),
    'response',
  )
  // Mail comes last in the file, so this shows only if it is read after the download has begun.
  await site.sql("UPDATE outbox SET subject = 'Changed meanwhile' WHERE id = ?", `${person.id}-1`)
  expect((await createClient(site).post('/contact', contactFields())).status).toBe(303)

  const { requests, mail } = JSON.parse(await text(response))
  expect(requests).toHaveLength(1000)
  expect(requests.flatMap(({ reports }) => reports)).toHaveLength(1000)
  expect(mail.map(({ subject }) => subject)).toContain('Changed meanwhile')
})

test('visitors’ forms are stored while mentions are looked for, and while mail is erased', async () => {
  const [staff, { email }] = [await staffClient(site), await newCustomer(site)]
  await seedMail(site, 10_000, { next_attempt_at: sqlTime(86_400_000) })
  await site.sql("UPDATE outbox SET recipient = ? WHERE kind = 'seeded'", email)
  await site.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
     INSERT INTO leads (id, kind, email, company, fingerprint, created_at, searchable)
     SELECT 'many-' || i, 'enquiry', i || '@example.org', iif(i IN (1, 100000), ?, 'Clinic'), '', ?, 1 FROM n`,
    ...[email, sqlTime()],
  )

  async function besideForms(request) {
    let [isRunning, forms] = [true, 0]
    const answer = request.finally(() => (isRunning = false))
    for (; isRunning; forms += 1) {
      expect((await createClient(site).post('/contact', contactFields())).status).toBe(303)
    }
    // One or two could slip in before and after work that let nobody in.
    expect(forms).toBeGreaterThan(3)
    return answer
  }

  const review = await besideForms(staff.get(privacyPage(email)))
  expect(review.dom.querySelectorAll('#mentions li')).toHaveLength(2)
  expect(noticeIn(await besideForms(erase(staff, email)))).toContain('10,000 mail records')
})
