import { beforeAll, describe, expect, test } from 'vitest'
import { clientFor, createUser, sqlTime } from '../../../dev/harness/accounts'
import {
  databaseFiles,
  erase,
  privacyPage,
  sendLead,
  staffClient,
  tablesHolding,
  tellAsPostmark,
} from '../../../dev/harness/admin'
import { atCheckout, confirmReview, detailsFields, reachReview } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { contactFields, prospectFields } from '../../../dev/harness/forms'
import { outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { postScan, requestAudit } from '../../../dev/harness/scans'
import { bounceOf } from '../../../dev/stand-ins/postmark-events'
import { logsSoFar, siteForTest, useSite } from '../../support/use-site'

const EMAIL = 'erase.me@example.com'

/** One person who has used every feature. */
async function seedPerson(site) {
  const staff = await staffClient(site)
  const email = EMAIL
  await postScan(site, (await requestAudit(site, { email, opted_in: 'on' })).code)
  await sendLead(site, '/free-trial?stage=contact', prospectFields({ email }))
  await sendLead(site, '/book', { email, name: 'Pat Doe', phone: '555 0100' })
  await sendLead(site, '/contact', contactFields({ email }))
  const visitor = createClient(site)
  await confirmReview(visitor, await reachReview(visitor, 'guardian', detailsFields({ email })))
  const buyer = await atCheckout(site, { email })
  const subscription = site.polar.succeed(buyer.checkout)
  site.polar.life.renew(subscription)
  await site.polar.webhooks.sent()
  await visitor.post('/auth/sign-up', { email, password: 'another long pass phrase' })

  const bystanderId = await sendLead(site, '/contact', contactFields())
  await site.sql(
    "INSERT INTO tokens (hash, purpose, data, expires_at) VALUES ('h', 'change-email', ?, ?)",
    ...[email, sqlTime(3_600_000)],
  )
  await outboxDrained(site)
  await tellAsPostmark(site, bounceOf(await waitForMail(site, email)))
  return { staff, buyer, subscription, bystanderId }
}

describe('a person who has used every feature', () => {
  const site = useSite()
  let staff, bystanderId

  beforeAll(async () => {
    ;({ staff, bystanderId } = await seedPerson(site))
  })

  test('a lead’s page shows everything from its email, and opens its report', async () => {
    const [{ id }] = await site.sql("SELECT id FROM leads WHERE kind = 'callback'")
    const main = (await staff.get(`/admin/leads/${id}`)).dom.querySelector('main')
    expect(main.querySelectorAll('a[href^="/admin/leads/"]')).toHaveLength(5)
    expect(main.text).toMatch(/Enterprise WordPress Care, \$297 a month Active/)
    expect(main.text).toContain('We have your audit request')

    const path = main.querySelector('a[href^="/admin/reports/"]').getAttribute('href')
    const [{ content }] = await site.sql('SELECT content FROM reports')
    expect((await staff.get(path)).status).toBe(200)
    expect(JSON.parse((await staff.get(`${path}/report.json`)).text)).toEqual(JSON.parse(content))
  })

  test('the funnel counts the scan, the checkout and the payment', async () => {
    const rows = (await staff.get('/admin/funnel')).dom.querySelectorAll('tbody tr')
    expect(rows.map((row) => row.childNodes.map(({ text }) => text).join())).toEqual(
      expect.arrayContaining(['Audit request,1,0,0,0,0%,1,0,0', 'Enterprise,1,1,1,0,100%,0,1,1']),
    )
  })

  test('the export has everything of theirs, and no secret or other person', async () => {
    const { text } = await staff.get(privacyPage('Erase.Me@example.com', 'export'))
    const data = JSON.parse(text)
    expect(data).toMatchObject({
      account: { email: EMAIL },
      mailStopped: { reason: 'hard bounce' },
      requests: [
        { kind: 'audit', details: { optedIn: true }, reports: [{ content: expect.any(Object) }] },
        { kind: 'trial' },
        { kind: 'callback', details: { phone: '555 0100' } },
        { kind: 'enquiry' },
        { kind: 'plan', details: { plan: 'guardian' } },
        { kind: 'enterprise', subscriptions: [{ status: 'active' }] },
      ],
    })
    expect(data.mail.map(({ kind }) => kind)).toContain('audit-confirmation')

    const secrets = await site.sql(`SELECT password_hash AS secret FROM users
    UNION SELECT token_hash FROM sessions UNION SELECT fingerprint FROM leads
    UNION SELECT email_hash FROM suppressions UNION SELECT url FROM checkouts
    UNION SELECT body FROM outbox UNION SELECT hash FROM tokens WHERE length(hash) > 1`)
    expect(secrets.length).toBeGreaterThan(10)
    expect(secrets.filter(({ secret }) => secret && text.includes(secret))).toEqual([])
    expect(text).not.toContain(bystanderId)
  })
})

test('after erasure the email is in no table, nor in the files, and Polar cannot bring it back', async () => {
  const site = await siteForTest()
  const { staff, buyer, subscription } = await seedPerson(site)
  const searchWords = () => site.sql("SELECT * FROM lead_words WHERE word = 'erase'")
  const isInFiles = async () => (await databaseFiles(site)).toLowerCase().includes(EMAIL)
  expect((await staff.get(privacyPage(EMAIL))).text).toContain('subscription is still running')
  expect((await erase(staff, EMAIL)).status).toBe(409)
  site.polar.life.cancel(subscription)
  await site.polar.webhooks.sent()
  await staff.get('/admin?q=erase')
  expect(await tablesHolding(site, EMAIL)).toEqual(
    expect.arrayContaining(['users', 'tokens', 'outbox', 'plan_requests']),
  )
  expect(await searchWords()).not.toEqual([])
  expect(await isInFiles()).toBe(true)

  expect((await erase(staff, EMAIL)).text).toContain('6 leads')

  expect(await tablesHolding(site, EMAIL)).toEqual([])
  expect(await searchWords()).toEqual([])
  expect(await isInFiles()).toBe(false)
  expect(await site.sql('SELECT reason FROM suppressions')).toEqual([{ reason: 'hard bounce' }])
  expect((await buyer.client.get('/account')).location).toMatch(/^\/auth/)

  site.polar.life.renew(subscription)
  site.polar.life.revoke(subscription)
  for (const event of site.polar.webhooks.events) {
    expect(await site.polar.webhooks.deliver(event)).toBeLessThan(300)
  }
  expect(await tablesHolding(site, EMAIL)).toEqual([])
  // In a URL the @ is encoded.
  expect(await logsSoFar(site)).not.toMatch(/erase\.me/i)
})

describe('links and accounts', () => {
  const site = useSite()
  let staff

  beforeAll(async () => {
    staff = await staffClient(site)
  })

  test('staff can end one email’s report links and pairing codes', async () => {
    const [leaked, other] = [await requestAudit(site), await requestAudit(site)]
    const reports = [await postScan(site, leaked.code), await postScan(site, other.code)]
    await staff.post(privacyPage(leaked.email, 'change'), { change: 'end-links' })
    expect((await postScan(site, leaked.code)).status).toBe(401)
    expect((await postScan(site, other.code)).status).toBeLessThan(300)
    const pages = await Promise.all(reports.map(({ report_url }) => fetch(report_url)))
    expect(pages.map(({ status }) => status)).toEqual([404, 200])
  })

  test('erasing an unknown address says that nothing was erased', async () => {
    expect((await staff.get(privacyPage('nobody@example.com'))).text).toContain(
      'We hold no account',
    )
    expect((await erase(staff, 'nobody@example.com')).text).toContain('Nothing was erased')
  })

  test('staff cannot erase themselves, and a former colleague’s notes stay without their name', async () => {
    const colleague = await createUser(site, { staff: true, email: 'colleague@example.com' })
    const client = await clientFor(site, colleague)
    const leadId = await sendLead(site, '/contact', contactFields())
    await client.post(`/admin/leads/${leadId}`, { status: 'new', shown: 'new', note: 'Called' })
    expect((await erase(client, colleague.email)).text).toContain('This is your own account')

    expect((await staff.get(privacyPage(colleague.email))).text).toContain(
      'This is a staff account',
    )
    expect((await erase(staff, colleague.email)).text).toContain('Tick the box to erase it')
    expect(await tablesHolding(site, colleague.email)).toContain('users')
    await erase(staff, colleague.email, { colleague: 'on' })
    expect(await tablesHolding(site, colleague.email)).toEqual([])
    expect(await site.sql("SELECT actor FROM lead_events WHERE text = 'Called'")).toEqual([
      { actor: '[erased]' },
    ])
  })
})
