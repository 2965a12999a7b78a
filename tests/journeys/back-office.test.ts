import { readFile } from 'node:fs/promises'
import { beforeAll, expect, test } from 'vitest'
import { createUser, giveSession, signIn } from '../../dev/harness/accounts'
import { button, fillIn, link, press, tick } from '../../dev/harness/actions'
import { sendLead, tablesHolding, tellAsPostmark } from '../../dev/harness/admin'
import { auditFields, contactFields } from '../../dev/harness/forms'
import { linkIn, mailTo, outboxDrained, waitForMail } from '../../dev/harness/mail'
import { seedLeads } from '../../dev/harness/seed-leads'
import { seedMail } from '../../dev/harness/seed-mail'
import { bounceOf } from '../../dev/stand-ins/postmark-events'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

beforeAll(() => seedLeads(site, 12))

const heading = (page, name) => page.getByRole('heading', { level: 1, name })

const tab = (page, name) =>
  page.getByRole('navigation', { name: 'Back office' }).getByRole('link', { name })

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(link(page, name))])
  return readFile(await file.path(), 'utf8')
}

async function expectFitsAndAccessible(page) {
  expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(320)
  await expectAccessible(page)
}

bothWays('the back office', (js) => {
  test('staff sign in, find a new lead, note and close it, and export it', async () => {
    const name = js ? 'Åsa Quillfeather' : 'Åsa Inkwright'
    const fields = auditFields({ name })
    await sendLead(site, '/audit', fields)
    const staff = await createUser(site, { staff: true })
    const page = await openPage(site, { js })
    await page.goto('/admin')
    await signIn(page, staff)

    await expectOn(heading(page, 'Inbox')).toBeVisible()
    if (js) await expectAccessible(page)
    await fillIn(page, { 'Name, company, email or website': name.slice(4, 9) })
    await press(button(page, 'Search'))
    await expectOn(page.getByRole('region', { name: 'Leads' }).getByRole('link')).toHaveCount(1)
    await press(link(page, name))

    await press(button(page, 'Save'))
    await expectOn(noticeOn(page)).toContainText('Write a note or choose another status')
    if (js) await expectAccessible(page)
    await fillIn(page, { Note: 'Signed for Sentinel' })
    await tick(page.getByRole('radio', { name: 'Won' }))
    await press(button(page, 'Save'))

    await expectOn(noticeOn(page)).toContainText('Saved')
    const history = page.getByRole('main').getByRole('listitem').filter({ hasText: staff.email })
    await expectOn(history).toHaveText([/^Marked Won.+ UTC$/, /^Signed for Sentinel.+ UTC$/])
    await expectOn(page.getByLabel('Note')).toHaveValue('')
    await expectAccessible(page)

    await press(tab(page, 'Inbox'))
    await press(page.getByRole('navigation', { name: 'Status' }).getByRole('link', { name: 'Won' }))
    await page.waitForURL('**/admin?status=won')
    const csv = await download(page, 'Export CSV')
    expect(csv).toContain(`"Audit request","Won","${name}",,"${fields.email}"`)
    expect(csv).toContain('"Signed for Sentinel"')
    expect(csv).not.toMatch(/"(New|Contacted|Lost)"/)
  })

  test('a note outlasts the end of the session', async () => {
    const id = await sendLead(site, '/audit', auditFields())
    const staff = await createUser(site, { staff: true })
    const page = await openPage(site, { js })
    await giveSession(page, site, staff)
    await page.goto(`/admin/leads/${id}`)
    await fillIn(page, { Note: 'Ring Zoë on Monday' })
    await tick(page.getByRole('radio', { name: 'Contacted' }))
    await site.sql('DELETE FROM sessions WHERE user_id = ?', staff.id)
    await press(button(page, 'Save'))

    await expectOn(noticeOn(page)).toContainText('you are signed out')
    await expectOn(page.getByLabel('Note')).toHaveValue('Ring Zoë on Monday')
    if (!js) await expectAccessible(page)
    const [signInTab] = await Promise.all([
      page.context().waitForEvent('page'),
      press(link(page, 'opens a new tab')),
    ])
    await signInTab.waitForURL('**/auth?*')
    await signIn(signInTab, staff)
    await signInTab.close()
    await press(button(page, 'Save'))

    await expectOn(noticeOn(page)).toContainText('Saved')
    const history = page.getByRole('main').getByRole('listitem').filter({ hasText: staff.email })
    await expectOn(history).toHaveText([/^Marked Contacted/, /^Ring Zoë on Monday/])
  })

  test('staff sort out held mail, and send a bounced confirmation again', async () => {
    const fields = auditFields()
    const id = await sendLead(site, '/audit', fields)
    const first = await waitForMail(site, fields.email)
    await outboxDrained(site)
    await tellAsPostmark(site, bounceOf(first))
    const [wanted, ...junk] = await seedMail(site, 4, { status: 'held', hold_reason: 'budget' })
    const page = await openPage(site, { js, viewport: { width: 320, height: 700 } })
    const check = () => js && expectFitsAndAccessible(page)
    await giveSession(page, site, await createUser(site, { staff: true }))

    await page.goto('/admin')
    await press(link(page, 'Review the held mail'))
    await tick(page.getByRole('checkbox', { name: wanted.recipient }))
    await check()
    await press(button(page, 'Release Ticked'))
    await expectOn(noticeOn(page)).toContainText('1 message released')
    await waitForMail(site, wanted.recipient)
    await press(link(page, 'Dismiss All'))
    await button(page, 'Dismiss 3 Messages').waitFor()
    await check()
    await press(button(page, 'Dismiss 3 Messages'))
    await expectOn(noticeOn(page)).toContainText('3 messages dismissed')

    await page.goto(`/admin/leads/${id}`)
    await press(button(page, 'Send Confirmation Again'))
    await expectOn(noticeOn(page)).toContainText(`Mail to ${fields.email} is stopped`)
    await press(link(page, 'Allow mail to it'))
    await press(button(page, 'Allow Mail Again'))
    await expectOn(noticeOn(page)).toContainText('Mail is allowed again')
    await page.goto('/admin/outbox?status=failed')
    await press(button(page, 'Send Again'))
    await expectOn(noticeOn(page)).toContainText('Mail sent')
    expect(mailTo(site, fields.email)).toHaveLength(2)
    expect(junk.flatMap(({ recipient }) => mailTo(site, recipient))).toEqual([])
  })

  test('someone opts out, and staff export and erase their data', async () => {
    const fields = auditFields({ opted_in: 'on' })
    await sendLead(site, '/audit', fields)
    await sendLead(site, '/contact', contactFields({ message: `${fields.email} sent me.` }))
    const page = await openPage(site, { js, viewport: { width: 320, height: 700 } })
    const check = () => js && expectFitsAndAccessible(page)

    await page.goto(linkIn(await waitForMail(site, fields.email), '/opt-out/'))
    await check()
    await press(button(page, 'Stop the Advice'))
    await expectOn(heading(page, 'You have opted out')).toBeFocused()
    await press(button(page, 'Undo the Opt-Out'))
    await expectOn(noticeOn(page)).toContainText('Please tick the box')
    await check()
    await tick(page.getByRole('checkbox', { name: /advice by email/ }))
    await press(button(page, 'Undo the Opt-Out'))
    await expectOn(noticeOn(page)).toContainText('Opt-out undone')
    await press(button(page, 'Stop the Advice'))
    await expectOn(heading(page, 'You have opted out')).toBeFocused()

    await giveSession(page, site, await createUser(site, { staff: true }))
    await page.goto('/admin/personal-data')
    await fillIn(page, { 'Name, phone number or other words': fields.email })
    await press(button(page, 'Search'))
    await expectOn(page.locator('#mentions mark')).toHaveText(fields.email)
    await fillIn(page, { Email: fields.email })
    await check()
    await press(button(page, 'Show What We Hold'))
    await expectOn(heading(page, fields.email)).toBeVisible()
    await check()
    await press(link(page, /^Edit/))
    await fillIn(page, { Text: 'A friend sent me.' })
    await check()
    await press(button(page, 'Save the Text'))
    await expectOn(noticeOn(page)).toContainText('Text saved')
    expect(JSON.parse(await download(page, 'Download It All')).requests).toMatchObject([
      { details: { optedIn: false, optedOutAt: expect.any(String) } },
    ])

    await fillIn(page, { 'Type the address to confirm': 'someone@example.com' })
    await press(button(page, 'Erase Everything'))
    await expectOn(noticeOn(page)).toContainText(`Type ${fields.email} to erase it`)
    expect(await tablesHolding(site, fields.email)).toContain('leads')
    await check()
    await fillIn(page, { 'Type the address to confirm': fields.email })
    await press(button(page, 'Erase Everything'))
    await expectOn(noticeOn(page)).toContainText('Address erased')
    expect(await tablesHolding(site, fields.email)).toEqual([])
  })
})

test('on a phone, staff release spam, retry its mail and read the funnel and set-up', async () => {
  const fields = auditFields({ k7q: 'x', name: 'W'.repeat(120) })
  site.postmark.inactive.add(fields.email)
  await sendLead(site, '/audit', fields)
  const page = await openPage(site, { viewport: { width: 320, height: 700 } })
  await giveSession(page, site, await createUser(site, { staff: true }))

  await page.goto('/admin?status=spam&source=audit')
  await expectFitsAndAccessible(page)
  await press(link(page, fields.email))
  await button(page, 'Release This Lead').waitFor()
  await expectFitsAndAccessible(page)
  await press(button(page, 'Release This Lead'))
  await expectOn(noticeOn(page)).toContainText('Lead released')
  await outboxDrained(site)

  await page.goto('/admin/outbox?status=failed')
  await expectFitsAndAccessible(page)
  site.postmark.inactive.clear()
  await press(button(page, 'Retry'))
  await expectOn(noticeOn(page)).toContainText('Mail sent')

  for (const name of ['Funnel', 'Setup']) {
    await press(tab(page, name))
    await expectOn(heading(page, name)).toBeVisible()
    await expectFitsAndAccessible(page)
  }
})
