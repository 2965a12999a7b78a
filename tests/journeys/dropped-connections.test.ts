import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { createUser, giveSession, PASSWORD, signIn, totpCode } from '../../dev/harness/accounts'
import { button, fillIn, link, press, tick } from '../../dev/harness/actions'
import { sendLead } from '../../dev/harness/admin'
import { createClient } from '../../dev/harness/client'
import { contactFields } from '../../dev/harness/forms'
import { linkIn, mailTo, newEmail, outboxDrained, waitForMail } from '../../dev/harness/mail'
import { settled } from '../../dev/harness/scripts-switch'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { startFlakyProxy } from '../support/flaky-proxy'
import { useSite } from '../support/use-site'

const site = useSite({ TRUST_PROXY: '1' })
let proxy

beforeAll(async () => void (proxy = await startFlakyProxy(site)))
afterEach(() => proxy.mend())
afterAll(() => proxy.close())

const open = (js) => openPage(proxy, { js, expectedErrors: /net::ERR_/ })
const heading = (page) => page.getByRole('heading', { level: 1 })
const leadsOf = (email) => site.sql('SELECT id FROM leads WHERE email = ?', email)
const enquiry = (Email) => ({ Name: 'Pat Doe', Email, Message: 'Two lines:\nhello' })

async function mailedPath(email, path) {
  const { pathname, search } = new URL(linkIn(await waitForMail(site, email, path), path))
  return pathname + search
}

async function signInPathFor(page, { email }) {
  await page.request.post('/auth/link', { form: { email } })
  return mailedPath(email, '/auth/continue')
}

/** The second click comes after the site has acted on the first, whose answer is still on its way. */
async function doubleClick(page, name) {
  const before = proxy.postsAnswered
  const answered = (count) => vi.waitUntil(() => proxy.postsAnswered >= before + count, 20_000)
  proxy.onPost = () => answered(2).then(() => 'pass')
  await button(page, name).scrollIntoViewIfNeeded()
  const { x, y } = await button(page, name).boundingBox()
  for (const count of [1, 2]) {
    await page.mouse.click(x + 10, y + 10)
    await answered(count)
  }
  proxy.mend()
}

/** Presses a button whose post arrives and whose answer does not. */
async function pressAndDrop(page, name) {
  // Chromium saves typed text for Back a second later, and leaving sooner sometimes loses it.
  await page.waitForTimeout(2000)
  proxy.onPost = () => 'cut'
  await press(button(page, name))
  await vi.waitUntil(() => page.url().includes('chrome-error'), 20_000)
  await page.waitForLoadState()
  proxy.mend()
}

test('double clicks with no script confirm an account, and change and reset its password', async () => {
  const [page, email] = [await open(false), newEmail()]
  await page.goto('/auth/sign-up')
  await fillIn(page, { Email: email, Password: PASSWORD })
  await doubleClick(page, 'Create Account')
  await expectOn(heading(page)).toHaveText('Check your email')

  await page.goto(await mailedPath(email, '/auth/confirm'))
  await doubleClick(page, 'Confirm Email')
  await expectOn(noticeOn(page)).toContainText('Email confirmed')

  await page.goto('/account/password')
  await fillIn(page, { 'Current password': PASSWORD, 'New password': `${PASSWORD} at dawn` })
  await doubleClick(page, 'Change Password')
  await expectOn(noticeOn(page)).toContainText('Password changed')
  await expectOn(page).toHaveURL('/account')

  await createClient(site).post('/auth/reset', { email })
  await page.goto(await mailedPath(email, '/auth/new-password'))
  await fillIn(page, { Password: `${PASSWORD} at dusk` })
  await doubleClick(page, 'Save Password')
  await expectOn(noticeOn(page)).toContainText('Password changed')
  await expectOn(page).toHaveURL('/account')
  await outboxDrained(site)
  expect(mailTo(site, email)).toHaveLength(4)
})

test('double clicks with no script turn two-step on, and sign in by link and recovery code', async () => {
  const [page, user] = [await open(false), await createUser(site)]
  await giveSession(page, site, user)
  await page.goto('/account/two-step')
  await fillIn(page, { 'Current password': PASSWORD })
  await doubleClick(page, 'Start Set-Up')
  const key = await page.locator('code.select-all').textContent()
  await fillIn(page, { Code: totpCode(key.replaceAll(' ', '')) })
  await doubleClick(page, 'Turn On')
  await expectOn(heading(page)).toHaveText('Save your recovery codes')
  const code = await page.locator('li code').first().textContent()

  await page.context().clearCookies()
  const path = await signInPathFor(page, user)
  await page.goto(path)
  await doubleClick(page, /^Sign In$/)
  await fillIn(page, { Code: code })
  await doubleClick(page, 'Verify')
  await expectOn(page).toHaveURL('/account')
  expect(await site.sql('SELECT 1 FROM recovery_codes WHERE user_id = ?', user.id)).toHaveLength(9)
  expect((await createClient(site).get(path)).text).toContain('This link no longer works')
})

test('with no script, Back after a post made offline shows the filled form', async () => {
  const [page, email] = [await open(false), newEmail()]
  await page.goto('/')
  await page.goto('/contact')
  await fillIn(page, enquiry(email))
  await page.context().setOffline(true)
  await pressAndDrop(page, 'Send Message')
  await page.goBack()
  await expectOn(page.getByLabel('Email')).toHaveValue(email)

  await page.context().setOffline(false)
  await press(button(page, 'Send Message'))
  await expectOn(noticeOn(page)).toContainText('Message sent')
  expect(await leadsOf(email)).toHaveLength(1)
})

test.for(['a visitor', 'a customer'])(
  'with no script, %s goes Back after a lost answer and sends again: one lead',
  async (who) => {
    const [page, email] = [await open(false), newEmail()]
    if (who === 'a customer') await giveSession(page, site, await createUser(site))
    await page.goto('/contact')
    await fillIn(page, enquiry(email))
    await pressAndDrop(page, 'Send Message')
    await page.goBack()
    await expectOn(page.getByLabel('Message')).toHaveValue(enquiry().Message)
    await press(button(page, 'Send Message'))
    await expectOn(noticeOn(page)).toContainText('Message sent')
    expect(await leadsOf(email)).toHaveLength(1)
  },
)

test("with no script, Back after a link's lost answer signs in", async () => {
  const page = await open(false)
  await page.goto(await signInPathFor(page, await createUser(site)))
  await pressAndDrop(page, /^Sign In$/)
  await page.goBack()
  await expectOn(page).toHaveURL('/account')
})

test('with no script, Back shows a corrected form after a drop and after success', async () => {
  const [page, email] = [await open(false), newEmail()]
  await page.goto('/contact')
  await fillIn(page, enquiry('pat@example'))
  await press(button(page, 'Send Message'))
  await expectOn(noticeOn(page)).toContainText('valid email')
  await fillIn(page, { Email: email })
  await pressAndDrop(page, 'Send Message')

  for (let round = 0; round < 2; round += 1) {
    await page.goBack()
    await expectOn(page.getByLabel('Email', { exact: true })).toHaveValue(email)
    await press(button(page, 'Send Message'))
    await expectOn(noticeOn(page)).toContainText('Message sent')
  }
  expect(await leadsOf(email)).toHaveLength(1)
})

test('a lost answer is called unknown, the text survives a reload, and sending again is safe', async () => {
  const [page, email] = [await open(true), newEmail()]
  await page.goto('/contact')
  await fillIn(page, enquiry(email))
  proxy.onPost = () => 'cut'
  await press(button(page, 'Send Message'))
  await expectOn(noticeOn(page)).toContainText('may or may not have arrived')
  proxy.mend()

  await page.reload()
  await expectOn(page.getByLabel('Message')).toHaveValue(enquiry().Message)
  await press(button(page, 'Send Message'))
  await expectOn(noticeOn(page)).toContainText('Message sent')
  await settled(page)
  await expectOn(page.getByRole('textbox', { name: 'Message' })).toHaveValue('')
  expect(await leadsOf(email)).toHaveLength(1)
})

bothWays('Stop while the next page hangs', (js) => {
  test('leaves a way to the result', async () => {
    const [page, email] = [await open(js), newEmail()]
    await page.goto('/contact')
    await fillIn(page, enquiry(email))
    const session = await page.context().newCDPSession(page)
    const hanging = new Promise((resolve) => (proxy.onGet = () => new Promise(resolve)))
    await button(page, 'Send Message').click({ noWaitAfter: true })
    await hanging
    await session.send('Page.stopLoading')
    proxy.mend()

    if (js) {
      await expectOn(noticeOn(page)).toContainText('Your form has arrived')
      await expectAccessible(page)
    }
    await press(js ? link(page, 'See the result') : button(page, 'Send Message'))
    await expectOn(noticeOn(page)).toContainText('Message sent')
    expect(await leadsOf(email)).toHaveLength(1)
  })
})

test('a dialog keeps its text through Escape, but no password is kept and nothing outlasts signing out', async () => {
  const page = await open(true)
  await giveSession(page, site, await createUser(site))
  await page.goto('/free-trial')
  await press(link(page, 'Get Started'))
  await fillIn(page, { Name: 'Pat Unsent' })
  await page.keyboard.press('Escape')
  await expectOn(page).toHaveURL('/free-trial')
  await press(link(page, 'Get Started'))
  await expectOn(page.getByLabel('Name')).toHaveValue('Pat Unsent')

  await page.goto('/account/email')
  await press(button(page, /^Show/))
  await fillIn(page, { 'Current password': PASSWORD, 'New email': 'new@example.com' })
  const stored = () => page.evaluate(() => JSON.stringify(sessionStorage))
  expect(await stored()).toContain('new@example.com')
  expect(await stored()).not.toContain(PASSWORD)

  await page.goto('/account')
  await press(button(page, 'Sign Out'))
  await expectOn(noticeOn(page)).toContainText('Signed out')
  expect(await stored()).not.toContain('Pat Unsent')
})

test('signing in half-way keeps what was typed, but not for the next account', async () => {
  const page = await open(true)
  await page.goto('/contact')
  await fillIn(page, { Message: 'Half written' })
  await page.goto('/auth?returnTo=/contact')
  await signIn(page, await createUser(site))
  await expectOn(page.getByLabel('Message')).toHaveValue('Half written')

  await giveSession(page, site, await createUser(site))
  await page.goto('/contact?again')
  await page.goto('/contact')
  await settled(page)
  await expectOn(page.getByLabel('Message')).toHaveValue('')
})

test("staff's unsent note comes back, and their abandoned status does not", async () => {
  const [page, id] = [await open(true), await sendLead(site, '/contact', contactFields())]
  await giveSession(page, site, await createUser(site, { staff: true }))
  await page.goto(`/admin/leads/${id}`)
  await tick(page.getByLabel('Lost'))
  await fillIn(page, { Note: 'Unsent' })
  await page.goto('/admin')
  await site.sql("UPDATE leads SET staff_status = 'contacted' WHERE id = ?", id)
  await page.goto(`/admin/leads/${id}`)
  await expectOn(page.getByLabel('Note')).toHaveValue('Unsent')
  await expectOn(page.getByLabel('Contacted')).toBeChecked()
})
