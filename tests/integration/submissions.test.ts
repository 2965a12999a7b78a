import { describe, expect, test } from 'vitest'
import { createClient } from '../../dev/harness/client'
import { auditFields, contactFields, prospectFields } from '../../dev/harness/forms'
import { mailTo, outboxDrained } from '../../dev/harness/mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { siteForTest, useSite } from '../support/use-site'

describe('storing', () => {
  const site = useSite()
  const post = (path, fields) => createClient(site).post(path, fields)
  const leadsOf = ({ email }) => site.sql('SELECT * FROM leads WHERE email = ?', email)

  test.for([
    ['/audit', auditFields()],
    ['/free-trial', prospectFields()],
    ['/contact', contactFields()],
    ['/book', contactFields()],
  ])('five posts at once to %s store one lead and send its mail once', async ([path, fields]) => {
    const answers = await Promise.all(Array.from({ length: 5 }, () => post(path, fields)))
    expect(answers.map(({ status }) => status)).toEqual([303, 303, 303, 303, 303])
    expect(await leadsOf(fields)).toHaveLength(1)
    await outboxDrained(site)
    expect(mailTo(site, OWNER_EMAIL).filter((mail) => mail.ReplyTo === fields.email)).toHaveLength(
      1,
    )
  })

  test('a different request from the same person is a new lead', async () => {
    const fields = auditFields()
    await post('/audit', fields)
    await post('/audit', { ...fields, website_url: 'second.example.com' })
    expect(await leadsOf(fields)).toHaveLength(2)
  })

  test('a filled honeypot flags the lead and holds its mail, and looks like success', async () => {
    const fields = prospectFields({ k7q: 'http://spam.example' })
    const page = await createClient(site).submit('/free-trial', fields)
    expect(page.dom.querySelector('[data-notice]').text).toContain('Success!')
    const [lead] = await leadsOf(fields)
    expect(lead.flagged).toBe(1)
    const mail = await site.sql('SELECT status FROM outbox WHERE lead_id = ?', lead.id)
    expect(mail).toEqual([{ status: 'held' }, { status: 'held' }])
  })

  test.for([
    ['/audit', auditFields(), 'Request failed'],
    [
      '/free-trial',
      prospectFields(),
      'There was a problem processing your request. Please try again.',
    ],
  ])(
    'when the database fails, %s keeps the form and stores nothing',
    async ([path, fields, words]) => {
      await site.sql(
        'CREATE TRIGGER fault BEFORE INSERT ON outbox BEGIN SELECT abs(-9223372036854775808); END',
      )
      const { status, dom } = await post(path, fields)
      await site.sql('DROP TRIGGER fault')

      expect(status).toBe(503)
      const notice = dom.querySelector('[data-notice]').text
      expect(notice).toContain(words)
      expect(dom.querySelector('[name=email]').getAttribute('value')).toBe(fields.email)
      expect(await leadsOf(fields)).toEqual([])
      const [, reference] = /Reference: ([\w-]+)/.exec(notice)
      await expect
        .poll(() => site.logs.find((line) => line.includes(reference)))
        .toContain('overflow')
    },
  )

  test("a write that was acknowledged survives its neighbors' rollbacks", async () => {
    await site.sql(`CREATE TRIGGER fault BEFORE INSERT ON outbox WHEN NEW.recipient LIKE 'doomed%'
                    BEGIN SELECT RAISE(ABORT, 'doomed'); END`)
    const emails = Array.from(
      { length: 30 },
      (_, i) => `${i % 2 ? 'doomed' : 'kept'}${i}@mixed.example`,
    )
    const answers = await Promise.all(emails.map((email) => post('/audit', auditFields({ email }))))
    await site.sql('DROP TRIGGER fault')

    const acknowledged = emails.filter((_, i) => answers[i].status === 303)
    const rows = await site.sql(
      "SELECT email FROM audit_requests WHERE email LIKE '%@mixed.example'",
    )
    expect(acknowledged).toHaveLength(15)
    expect(rows.map(({ email }) => email).sort()).toEqual(acknowledged.sort())
  })
})

describe('rate limits', () => {
  const site = useSite({ RATE_LIMIT_SCALE: '1', TRUST_PROXY: '1' })
  const from = (ip, on = site) => createClient(on, { 'X-Forwarded-For': ip })

  async function countAccepted(send) {
    for (let count = 0; count < 200; count += 1) {
      const response = await send(count)
      if (response.status !== 303) return { count, response }
    }
  }

  test('an office can send 20 forms; the one over the limit keeps its text and says when to retry', async () => {
    // The client sets the first IP in the header, so changing it must gain nothing.
    const send = (n) =>
      from(`198.51.100.${n}, 192.0.2.1`).post('/contact', contactFields({ name: 'Kept Name' }))
    const { count, response } = await countAccepted(send)
    expect(count).toBeGreaterThanOrEqual(20)
    expect(response.status).toBe(429)
    expect(Number(response.headers.get('Retry-After'))).toBeGreaterThan(0)
    expect(response.dom.querySelector('[data-notice]').text).toMatch(/Try again in \d+ second/)
    expect(response.dom.querySelector('[name=name]').getAttribute('value')).toBe('Kept Name')
    expect((await from('192.0.2.2').post('/contact', contactFields())).status).toBe(303)
  })

  test("junk in someone's name cannot flood them with mail, nor refuse their request", async () => {
    const { email } = auditFields()
    for (let n = 0; n < 20; n += 1) {
      await from(`203.0.113.${n}`).post('/audit', auditFields({ email, name: `Junk ${n}` }))
    }
    const page = await from('203.0.113.99').submit('/free-trial', prospectFields({ email }))
    expect(page.dom.querySelector('[data-notice]').text).toContain('no confirmation email has gone')
    expect(
      await site.sql("SELECT 1 FROM leads WHERE email = ? AND kind = 'trial'", email),
    ).toHaveLength(1)
    await outboxDrained(site)
    expect(mailTo(site, email)).toHaveLength(20)
    // Or a release of all held mail would flood them after all.
    expect(await site.sql("SELECT 1 FROM outbox WHERE status = 'held'")).toEqual([])
  })

  test('an office that sends 20 requests gets 20 confirmations', async () => {
    const requests = Array.from({ length: 20 }, () => auditFields())
    await Promise.all(requests.map((fields) => from('192.0.2.20').post('/audit', fields)))
    await outboxDrained(site)
    expect(requests.flatMap(({ email }) => mailTo(site, email))).toHaveLength(20)
  })

  test('with no proxy trusted, X-Forwarded-For is ignored', async () => {
    const direct = await siteForTest({ TRUST_PROXY: '0', RATE_LIMIT_SCALE: '0.05' })
    const { count } = await countAccepted((n) =>
      from(`192.0.2.${n}`, direct).post('/contact', contactFields()),
    )
    expect(count).toBe(3)
  })
})
