import { expect, test, vi } from 'vitest'
import { createUser, PASSWORD, sqlTime } from '../../dev/harness/accounts'
import { createClient } from '../../dev/harness/client'
import { auditFields, contactFields, prospectFields } from '../../dev/harness/forms'
import { mailTo, newEmail, outboxDrained, waitForMail } from '../../dev/harness/mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { siteForTest } from '../support/use-site'
import { isSignedIn, linkAfter, register } from './accounts/steps'

// 600 or more, so that every budget is used up.
const POSTS = Number(process.env.JUNK_POSTS ?? 5000)
const SENDERS = 16

test(
  'during a flood of junk, customers get through and the budgets hold',
  { timeout: 600_000 },
  async () => {
    const site = await siteForTest({ RATE_LIMIT_SCALE: '1', TRUST_PROXY: '1' })
    const from = (ip) => createClient(site, { 'X-Forwarded-For': ip })
    const customer = await createUser(site)
    const { email } = customer

    const junkLead = (n) => {
      const inTheirName = n % 5 === 0 && { email }
      const changes = { name: `Junk ${n}`, ...inTheirName, ...(n % 13 === 0 && { k7q: 'x' }) }
      if (n % 7 === 0) return ['/contact', contactFields(changes)]
      return n % 11 === 0
        ? ['/free-trial', prospectFields(changes)]
        : ['/audit', auditFields(changes)]
    }
    const accountJunk = [
      () => ['/auth/link', { email, k7q: 'x' }],
      () => ['/auth/reset', { email }],
      () => ['/auth', { email, password: 'not the password at all' }],
      () => ['/auth/resend', { email: newEmail() }],
    ]

    let [posted, leads] = [0, 0]
    /** Posts until `total` are sent in all. They come from 250 networks. */
    function flood(total, junk) {
      async function send() {
        while (posted < total) {
          const n = (posted += 1)
          const [path, fields] = junk(n)
          const { status } = await from(`198.51.100.${n % 250}`).post(path, fields)
          const isLead = !path.startsWith('/auth')
          expect(isLead ? [303] : [303, 400, 429]).toContain(status)
          if (isLead) leads += 1
        }
      }
      return Promise.all(Array.from({ length: SENDERS }, send))
    }
    const once = (query) =>
      vi.waitUntil(async () => (await site.sql(query)).length, { timeout: 300_000, interval: 250 })

    async function newcomerSignsUp() {
      await once("SELECT 1 FROM outbox WHERE hold_reason = 'budget' LIMIT 1")
      const client = from('192.0.2.1')
      await client.post(await register(site, client, newEmail()))
      expect(await isSignedIn(client)).toBe(true)
    }
    await Promise.all([flood(POSTS / 2, junkLead), newcomerSignsUp()])

    async function customerCarriesOn() {
      await once("SELECT 1 FROM outbox WHERE kind = 'account-confirmation' AND status = 'held'")
      const client = from('192.0.2.2')
      const request = auditFields({ email, name: 'The real one' })
      expect((await client.post('/audit', request)).status).toBe(303)
      const ask = () => client.post('/auth/link', { email })
      await client.post(await linkAfter(site, email, '/auth/continue', ask))
      expect(await isSignedIn(client)).toBe(true)
      await linkAfter(site, email, '/downloads/', () =>
        client.post('/audit', { ...request, website_url: 'second.example.com' }),
      )
    }
    // A sign-up costs a password hash, so there are only enough of them to pass their budget.
    let signUps = 0
    const anyJunk = (n) => {
      if (n % 2 === 0 && (signUps += 1) <= 70) {
        return ['/auth/sign-up', { email: newEmail(), password: PASSWORD }]
      }
      return n % 6 === 1 ? accountJunk[Math.floor(n / 6) % accountJunk.length]() : junkLead(n)
    }
    await Promise.all([flood(POSTS, anyJunk), customerCarriesOn()])

    await outboxDrained(site)
    expect(await site.sql('SELECT count(*) AS n FROM leads')).toEqual([{ n: leads + 2 }])
    const toStrangers = site.postmark.messages.filter(
      ({ To }) => ![OWNER_EMAIL, email].includes(To),
    )
    const countOf = (mails, tag) => mails.filter(({ Tag }) => tag.test(Tag)).length
    expect(countOf(site.postmark.messages, /^(audit|trial)-confirmation/)).toBe(80 + 1)
    expect(countOf(toStrangers, /^account-/)).toBeLessThanOrEqual(50)
    expect(toStrangers.length).toBeLessThanOrEqual(130)
    expect(countOf(mailTo(site, email), /confirmation/)).toBeLessThanOrEqual(20 + 1)

    // The next digest is due a quarter of an hour after the first.
    await waitForMail(site, OWNER_EMAIL, 'Digest of')
    expect(mailTo(site, OWNER_EMAIL)).toHaveLength(30 + 1)
    await site.sql("UPDATE outbox SET created_at = ? WHERE budget = 'digests'", sqlTime(-900_000))
    await once("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE status = 'deferred')")
    await outboxDrained(site)
    const digested = mailTo(site, OWNER_EMAIL).map(({ Subject }) =>
      /Digest of ([\d,]+)/.exec(Subject),
    )
    const announced = digested.map((match) => (match ? Number(match[1].replace(',', '')) : 1))
    expect(await site.sql('SELECT count(*) AS n FROM leads WHERE NOT flagged')).toEqual([
      { n: announced.reduce((sum, count) => sum + count) },
    ])
  },
)
