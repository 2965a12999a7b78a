import { expect, test } from 'vitest'
import { createUser, openSession, PASSWORD, sqlTime } from '../../dev/harness/accounts'
import { createClient } from '../../dev/harness/client'
import { auditFields, contactFields, prospectFields } from '../../dev/harness/forms'
import { mailTo, newEmail, outboxDrained, waitForMail } from '../../dev/harness/mail'
import { offerOn, postScan } from '../../dev/harness/scans'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { connectPlugin } from '../support/care'
import { siteForTest } from '../support/use-site'
import { isSignedIn, register } from './accounts/steps'

// A tenth of each budget. For the site and for a network: leads 8 and 3, sign-ups 5 and 2, links 2
// and 1, members 3 and 2, reports 2 and 1. Trials get 2 alerts, and the owner 3 notifications.
const smallSite = () => siteForTest({ RATE_LIMIT_SCALE: '0.1', TRUST_PROXY: '1' })

let ips = 0
const visitor = (site) => createClient(site, { 'X-Forwarded-For': `198.51.100.${++ips}` })

async function signedIn(site, user) {
  const client = visitor(site)
  const { name, value } = await openSession(site, user.id, false)
  client.cookies.set(name, value)
  return client
}

const noticeOn = ({ dom }) => dom.querySelector('[data-notice]').text

async function stateOf(site, email) {
  await outboxDrained(site)
  const rows = await site.sql('SELECT * FROM outbox WHERE recipient = ? ORDER BY id', email)
  return rows.map(({ status, hold_reason }) => hold_reason ?? status).join()
}

async function requestAudit(site, client = visitor(site)) {
  const fields = auditFields()
  await client.post('/audit', fields)
  return fields.email
}

test("past a network's budget and the site's, leads are stored and held, also after a crash", async () => {
  const site = await smallSite()
  await site.sql(`CREATE TRIGGER fault BEFORE INSERT ON outbox BEGIN SELECT RAISE(ABORT, 'x'); END`)
  const office = visitor(site)
  expect((await office.post('/audit', auditFields())).status).toBe(503)
  await site.sql('DROP TRIGGER fault')

  // The failed post was refunded.
  const emails = []
  for (let n = 0; n < 4; n += 1) emails.push(await requestAudit(site, office))
  for (let n = 0; n < 6; n += 1) emails.push(await requestAudit(site))
  const states = await Promise.all(emails.map((email) => stateOf(site, email)))
  expect(states).toEqual([...Array(3).fill('sent'), 'budget', ...Array(5).fill('sent'), 'budget'])

  await site.stop('SIGKILL')
  await site.start()
  const [client, fields] = [visitor(site), prospectFields()]
  for (let click = 0; click < 2; click += 1) {
    expect(noticeOn(await client.submit('/free-trial', fields))).toContain('no confirmation email')
  }
  expect(await stateOf(site, fields.email)).toBe('budget')

  const customer = await createUser(site)
  await (await signedIn(site, customer)).post('/audit', auditFields({ email: customer.email }))
  expect(await stateOf(site, customer.email)).toBe('sent')
})

test('past the budget for sign-ups, accounts get their mail and the pages tell nobody apart', async () => {
  const site = await smallSite()
  const signUp = (email) => visitor(site).submit('/auth/sign-up', { email, password: PASSWORD })
  const unconfirmed = newEmail()
  await Promise.all([unconfirmed, ...Array.from({ length: 4 }, newEmail)].map(signUp))
  for (let n = 0; n < 2; n += 1) await visitor(site).post('/auth/link', { email: newEmail() })
  const [customer, newcomer] = [(await createUser(site)).email, newEmail()]

  async function wordsFor(emails, ask) {
    const pages = await Promise.all(emails.map(ask))
    const words = pages.map(({ status, dom }, index) =>
      `${status} ${dom.querySelector('main').text}`.replace(emails[index], ''),
    )
    expect(new Set(words).size).toBe(1)
    return words[0]
  }
  const afterSignUp = await wordsFor([customer, newcomer], signUp)
  expect(afterSignUp).toContain('Email not sent yet')
  expect(afterSignUp).not.toContain('on its way')
  for (const path of ['/auth/link', '/auth/reset']) {
    const ask = (email) => visitor(site).submit(path, { email })
    const words = await wordsFor([customer, unconfirmed, newEmail()], ask)
    expect(words).toMatch(/has a confirmed account.*not confirmed yet waits for our staff/)
  }
  expect(await stateOf(site, customer)).toBe('sent,sent,sent')
  expect(await stateOf(site, newcomer)).toBe('budget')
  expect(await stateOf(site, unconfirmed)).toBe('sent,budget,budget')
  expect(await stateOf(site, await requestAudit(site))).toBe('sent')

  const flagged = await visitor(site).submit('/auth/link', { email: customer, k7q: 'x' })
  expect(flagged.dom.querySelector('main').text).toContain('no message has gone out')
})

test('junk that a few networks keep sending holds no newcomer, also after a restart', async () => {
  const site = await siteForTest({ RATE_LIMIT_SCALE: '1', TRUST_PROXY: '1' })
  // The last is one IPv6 customer, with another /64 for each post.
  const networks = [
    () => '192.0.2.1',
    () => '192.0.2.2',
    () => '192.0.2.3',
    (n) => `2001:db8:1:${n}::1`,
  ]
  const posts = []
  for (const network of networks) {
    for (let n = 0; n < 26; n += 1) {
      const junk = createClient(site, { 'X-Forwarded-For': network(n) })
      // Not awaited one by one, since each sign-up is padded to a quarter of a second.
      posts.push(
        junk.post('/auth/sign-up', { email: newEmail(), password: PASSWORD }),
        junk.post('/audit', auditFields()),
      )
    }
    await Promise.all(posts.splice(0))
  }
  const held = "SELECT DISTINCT kind FROM outbox WHERE hold_reason = 'budget' ORDER BY 1"
  expect((await site.sql(held)).map(({ kind }) => kind)).toEqual([
    'account-confirmation',
    'audit-confirmation',
  ])

  async function newcomerGetsIn() {
    const client = visitor(site)
    await client.post('/auth/sign-up', { email: 'mistyped@example.com', password: PASSWORD })
    await client.post(await register(site, client, newEmail()))
    expect(await isSignedIn(client)).toBe(true)
    expect(await stateOf(site, await requestAudit(site))).toBe('sent')
  }
  await newcomerGetsIn()
  await site.stop('SIGKILL')
  await site.start()
  await newcomerGetsIn()
})

test('the alerts of junk trials from one network hold no newcomer’s report', async () => {
  const site = await smallSite()
  const junk = visitor(site)
  for (let n = 0; n < 3; n += 1) {
    const page = await junk.submit('/free-trial?stage=contact', prospectFields())
    await (await connectPlugin(site, offerOn(page.dom).code, `https://junk${n}.example/`)).scan()
  }
  const held = "SELECT 1 FROM outbox WHERE hold_reason = 'budget' AND kind LIKE 'care-%'"
  expect(await site.sql(held)).toHaveLength(1)

  const fields = auditFields()
  await postScan(site, offerOn((await visitor(site).submit('/audit', fields)).dom).code)
  expect(await stateOf(site, fields.email)).toBe('sent,sent')
})

test.for(['/auth/sign-up', '/auth/link', '/reports/x'])(
  'the room that %s leaves in its budget is the same for any email',
  async (path) => {
    const site = await smallSite()
    const ask = (email) => visitor(site).submit(path, { email, password: PASSWORD })
    // None of these causes mail to an unconfirmed email, and each takes a place all the same.
    const places = path === '/auth/sign-up' ? 5 : 2
    for (let n = 0; n < places; n += 1) {
      expect((await ask((await createUser(site)).email)).text).not.toMatch(/waits? for our staff/)
    }
    expect((await ask(newEmail())).text).toMatch(/waits? for our staff/)
  },
)

test('invitations, changes of email and reports have budgets, and say when mail is held', async () => {
  const site = await smallSite()
  const member = await signedIn(site, await createUser(site))
  const [first, second, third, moved] = Array.from({ length: 4 }, newEmail)
  const invite = async (email) => noticeOn(await member.submit('/account/team', { email }))
  expect([await invite(first), await invite(second)]).toEqual([
    'Invitation sent',
    'Invitation sent',
  ])
  expect(await invite(third)).toContain('has not gone out')
  const change = await member.submit('/account/email', { email: moved, password: PASSWORD })
  expect(noticeOn(change)).toContain('not sent yet')
  expect([await stateOf(site, third), await stateOf(site, moved)]).toEqual(['budget', 'budget'])

  // Both scans come from one network.
  const [early, late] = [auditFields(), auditFields()]
  for (const fields of [early, late]) {
    await postScan(site, offerOn((await visitor(site).submit('/audit', fields)).dom).code)
  }
  expect(await stateOf(site, late.email)).toBe('sent,budget')
  const askAgain = async ({ email }) =>
    noticeOn(await visitor(site).submit('/reports/x', { email }))
  expect(await askAgain(late)).toContain('on its way')
  expect(await askAgain(early)).toContain('wait for our staff')
  expect(await askAgain({ email: newEmail() })).toContain('wait for our staff')
  expect(await stateOf(site, late.email)).toBe('sent,budget,sent')
  expect(await stateOf(site, early.email)).toBe('sent,sent,budget')
})

test('past the threshold a digest announces each lead once, across crashes', async () => {
  const site = await smallSite()
  async function restart() {
    await outboxDrained(site)
    await site.stop('SIGKILL')
    await site.start()
  }
  const digests = () => mailTo(site, OWNER_EMAIL).filter(({ Tag }) => Tag === 'owner-digest')
  const deferred = () => site.sql("SELECT 1 FROM outbox WHERE status = 'deferred'")
  for (let n = 0; n < 4; n += 1) await requestAudit(site)
  await restart()
  const first = await waitForMail(site, OWNER_EMAIL, 'Digest of 1 notification')
  expect(first.TextBody).toContain(`${site.url}/admin`)

  await expect.poll(deferred).toHaveLength(0)

  // As if it had crashed between queueing that digest and marking what it covers.
  await site.sql(
    "UPDATE outbox SET status = 'deferred', digest_id = NULL WHERE status = 'digested'",
  )
  await requestAudit(site)
  for (let n = 0; n < 2; n += 1) await visitor(site).post('/contact', contactFields())
  await restart()
  await expect.poll(deferred).toHaveLength(3)
  expect(digests()).toHaveLength(1)

  await site.sql("UPDATE outbox SET created_at = ? WHERE budget = 'digests'", sqlTime(-15 * 60_000))
  await restart()
  const second = await waitForMail(site, OWNER_EMAIL, 'Digest of 3 notifications')
  expect(second.TextBody).toContain('New enquiry: 2\nNew audit request: 1')
  await expect.poll(deferred).toHaveLength(0)
  const covered = await site.sql(`SELECT digest_id AS id, count(DISTINCT lead_id) AS leads
    FROM outbox WHERE status = 'digested' GROUP BY 1 ORDER BY 1`)
  expect(covered).toEqual([
    { id: first.Metadata.outbox_id, leads: 1 },
    { id: second.Metadata.outbox_id, leads: 3 },
  ])
  expect(mailTo(site, OWNER_EMAIL)).toHaveLength(5)
})
