import { expect, test, vi } from 'vitest'
import { clientFor, createUser, PASSWORD, sqlTime, totpCode } from '../../../dev/harness/accounts'
import { databaseFiles, encodingsOf } from '../../../dev/harness/admin'
import { valueIn } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { auditFields, contactFields, prospectFields } from '../../../dev/harness/forms'
import { linkIn, mailTo, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { shiftedClockSettings } from '../../../dev/releases/shift-clock'
import { siteForTest, useSite } from '../../support/use-site'
import { signInLink } from '../accounts/steps'

const site = useSite({ TRUST_PROXY: '1' })

let networks = 0
const elsewhere = () => ({ 'X-Forwarded-For': `192.0.2.${(networks += 1)}` })
const idAt = async (client, path) => valueIn(await client.get(path), 'postId')
const leadsOf = ({ email }) => site.sql('SELECT id FROM leads WHERE email = ?', email)

/** The same browser, whose answers change nothing in the original: as if they never arrived. */
function copyOf({ cookies }) {
  const copy = createClient(site)
  for (const cookie of cookies) copy.cookies.set(...cookie)
  return copy
}

test.for(['with', 'without'])('a change of mind stands, %s an id', async (way) => {
  const client = createClient(site)
  const postId = await idAt(client, '/free-trial?stage=contact')
  const fields = prospectFields(way === 'with' ? { postId } : {})
  for (const includeAccessibility of ['on', 'on', '', 'on', 'on']) {
    await client.post('/free-trial', { ...fields, includeAccessibility })
  }
  const query = 'SELECT include_accessibility AS ticked FROM prospects WHERE email = ? ORDER BY id'
  expect((await site.sql(query, fields.email)).map(({ ticked }) => ticked)).toEqual([1, 0, 1])
})

test('the same request after an opt-out is a new one, whose link gives a new consent', async () => {
  const [client, fields] = [createClient(site), auditFields({ opted_in: 'on' })]
  await client.post('/audit', fields)
  await createClient(site).post(linkIn(await waitForMail(site, fields.email), '/opt-out/'))
  await client.post('/audit', fields)
  const link = linkIn(await waitForMail(site, fields.email, 'opted out earlier'), '/opt-out/')
  await client.post(link, { change: 'undo', opted_in: 'on' })
  const query = 'SELECT opted_in FROM audit_requests WHERE email = ? ORDER BY id'
  expect(await site.sql(query, fields.email)).toEqual([{ opted_in: 0 }, { opted_in: 1 }])
})

test('a lead is known again from any network when its result is gone, or its page is newer', async () => {
  const [client, fields] = [createClient(site), contactFields()]
  const postId = await idAt(client, '/contact')
  await client.post('/contact', { ...fields, postId }, elsewhere())
  // As after an hour, or a crash between the lead's commit and the result's.
  await site.sql('DELETE FROM post_results')
  const newer = await idAt(client, '/contact')
  expect(newer).not.toBe(postId)
  for (const id of [postId, newer]) {
    expect((await client.post('/contact', { ...fields, postId: id }, elsewhere())).status).toBe(303)
  }
  expect(await leadsOf(fields)).toHaveLength(1)
})

test("a stranger who guesses the answers gets a lead of their own, and not the sender's", async () => {
  const fields = auditFields()
  for (const client of [createClient(site), createClient(site)]) {
    await client.post('/audit', { ...fields, postId: await idAt(client, '/audit') })
  }
  expect(await leadsOf(fields)).toHaveLength(2)
})

test('a link spent without an answer signs in after a restart, and only in that browser', async () => {
  const user = await createUser(site)
  const [browser, other] = [createClient(site), createClient(site)]
  const link = await signInLink(site, browser, user.email)
  await other.post('/auth/link', { email: user.email })
  const [postId, otherId] = [await idAt(browser, link), await idAt(other, link)]
  const lost = copyOf(browser)
  await lost.post(link, { postId })
  await site.stop('SIGKILL')
  await site.start()

  const stored = await databaseFiles(site)
  for (const secret of [lost.cookies.get('session'), postId]) {
    expect(encodingsOf(secret, stored)).toEqual([])
  }
  for (const fields of [{ postId: otherId }, {}]) {
    expect((await other.submit(link, fields)).text).toContain('This link no longer works')
  }
  // By sending it again, and by Back or reload.
  for (const retry of [(one) => one.post(link, { postId }), (one) => one.get(link)]) {
    const again = copyOf(browser)
    expect((await retry(again)).location).toBe('/account')
    expect(again.cookies.get('session')).toBe(lost.cookies.get('session'))
  }

  await site.sql('UPDATE post_results SET expires_at = ?', sqlTime(-1000))
  expect((await browser.submit(link, { postId })).text).toContain('This link no longer works')
})

/** Sends a post, and kills the server while it is writing that post's kept answer. */
async function crashWhileKeeping(post) {
  await site.sql(`CREATE TRIGGER stall BEFORE INSERT ON post_results BEGIN SELECT count(*) FROM
    (WITH RECURSIVE endless(n) AS (SELECT 1 UNION ALL SELECT n FROM endless) SELECT n FROM endless); END`)
  const posted = post().then(
    () => 'answered',
    () => 'cut off',
  )
  const isStalled = () =>
    fetch(`${site.url}/healthz`, { signal: AbortSignal.timeout(2000) }).then(
      () => false,
      () => true,
    )
  await vi.waitUntil(isStalled, 20_000)
  await site.stop('SIGKILL')
  expect(await posted).toBe('cut off')
  await site.sql('DROP TRIGGER stall')
  await site.start()
}

test('a crash before the answer is kept spends neither a link nor a code', async () => {
  const [user, browser] = [await createUser(site, { totp: true }), createClient(site)]
  await browser.post('/auth/link', { email: user.email })
  const link = linkIn(await waitForMail(site, user.email), '/auth/continue')
  for (const [path, fields, next] of [
    [link, {}, '/auth/verify'],
    ['/auth/verify', { code: totpCode(user.totpKey) }, '/account'],
  ]) {
    const form = { ...fields, postId: await idAt(browser, path) }
    await crashWhileKeeping(() => browser.post(path, form))
    expect((await browser.post(path, form)).location).toBe(next)
  }
  expect((await browser.get('/account')).status).toBe(200)
})

test('copied cookies do not get the session that a change of password makes', async () => {
  const browser = await clientFor(site, await createUser(site))
  const postId = await idAt(browser, '/account/password')
  const thief = copyOf(browser)
  const newPassword = 'a wren nests under the eaves'
  await browser.post('/account/password', { postId, password: PASSWORD, newPassword })

  const guesser = copyOf(thief)
  await guesser.post('/account/password', { postId, password: PASSWORD, newPassword: 'a guess' })
  expect((await guesser.get('/account')).location).toMatch(/^\/auth/)
  const page = await thief.get((await thief.get('/account/password')).location)
  expect(page.dom.querySelector('[data-notice]').text).toContain('Password changed')
  expect((await thief.get('/account')).location).toMatch(/^\/auth/)
  expect((await browser.get('/account')).status).toBe(200)
})

test("another account's post under the same id is its own", async () => {
  const users = [await createUser(site), await createUser(site)]
  const fields = { postId: 'b'.repeat(80), password: PASSWORD, newPassword: `${PASSWORD} again` }
  for (const user of users) {
    const client = await clientFor(site, user)
    expect((await client.submit('/account/password', fields)).text).toContain(user.email)
  }
  await outboxDrained(site)
  expect(users.map(({ email }) => mailTo(site, email).length)).toEqual([1, 1])
})

test('a late retry still shows its result', async () => {
  const own = await siteForTest()
  const client = createClient(own)
  const fields = contactFields({ postId: await idAt(client, '/contact') })
  await createClient(own).post('/contact', fields)
  await own.stop()
  await own.start(shiftedClockSettings(50 * 60_000))
  expect((await client.submit('/contact', fields)).text).toContain('Message sent')
})

test('a browser that got its answer can ask again from the old page, after a while', async () => {
  const [client, { email }] = [createClient(site), await createUser(site)]
  const fields = { email, postId: await idAt(client, '/auth/link') }
  await client.post('/auth/link', fields)
  await site.sql('UPDATE tokens SET created_at = ?', sqlTime(-180_000))
  const mailAfterAsking = async () => {
    await client.post('/auth/link', fields)
    await outboxDrained(site)
    return mailTo(site, email).length
  }
  expect(await mailAfterAsking()).toBe(1)
  await site.sql('UPDATE post_results SET expires_at = ?', sqlTime(57 * 60_000))
  expect(await mailAfterAsking()).toBe(2)
})

test('an old sign-in page works again after signing out', async () => {
  const [client, { email, password }] = [createClient(site), await createUser(site)]
  const fields = { email, password, postId: await idAt(client, '/auth') }
  await client.post('/auth', fields)
  const { headers } = await client.post('/auth/sign-out', {
    postId: await idAt(client, '/account'),
  })
  expect(headers.get('Clear-Site-Data')).toBe('"cache", "storage"')
  await client.post('/auth', fields)
  expect((await client.get('/account')).status).toBe(200)
})

test('a browser may keep a blank public form or a rejected one, and no private page', async () => {
  const staff = await clientFor(site, await createUser(site, { staff: true }))
  const withDraft = createClient(site)
  await withDraft.post('/start-now?step=1', { plan: 'guardian' })
  const policyOf = async (answer) => (await answer).headers.get('Cache-Control')

  expect(await policyOf(createClient(site).get('/contact'))).toBe('private, no-cache')
  expect(await policyOf(staff.post('/account/email'))).toBe('private, no-cache')
  expect(await policyOf(staff.get('/contact'))).toBe('no-store')
  expect(await policyOf(withDraft.get('/start-now?step=2'))).toBe('no-store')
  expect(await policyOf(staff.post('/admin/personal-data'))).toBe('no-store')
})

test('a page that every visitor shares holds no id, and sets no cookie', async () => {
  for (const path of ['/', '/plans', '/privacy']) {
    const { text, headers } = await createClient(site).get(path)
    expect([text.includes('postId'), headers.getSetCookie()]).toEqual([false, []])
  }
})
