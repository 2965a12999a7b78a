import { beforeAll, expect, test } from 'vitest'
import { createUser, giveSession } from '../../dev/harness/accounts'
import { button, choose, fillIn, link, press, tick } from '../../dev/harness/actions'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { connectedSite, planCustomer } from '../support/care'
import { useSite } from '../support/use-site'

const site = useSite()
let customer

beforeAll(async () => {
  customer = await planCustomer(site)
  await (await connectedSite(site, customer, 'clinic.example')).scan()
})

bothWays('a customer’s message', (js) => {
  test('keeps its site and urgency through the end of their session', async () => {
    const message = `The home page is blank (${js})`
    const page = await openPage(site, { js })
    await giveSession(page, site, customer)
    await page.goto('/contact')
    await choose(page.getByLabel('Which site is it about?'), 'clinic.example')
    await tick(page.getByLabel('This is urgent'))
    await press(button(page, 'Send Message'))
    await expectOn(noticeOn(page)).toContainText('Please enter your message')
    if (js) await expectAccessible(page)

    await fillIn(page, { Message: message })
    await page.context().clearCookies({ name: 'session' })
    await press(button(page, 'Send Message'))
    await expectOn(noticeOn(page)).toContainText('Not sent: you are signed out')
    await giveSession(page, site, customer)
    await press(button(page, /^Send/))
    await expectOn(noticeOn(page)).toContainText('We will reply within 4 hours')
    expect(await site.sql('SELECT * FROM enquiries WHERE message = ?', message)).toMatchObject([
      { email: customer.email, site_url: 'https://clinic.example/', is_urgent: 1 },
    ])
  })
})

test('staff find a waiting message, the sites, and who runs a plugin', async () => {
  const fields = { name: 'Pat Doe', email: customer.email, message: 'Help', urgent: 'on' }
  await customer.client.post('/contact', fields)
  const page = await openPage(site)
  await giveSession(page, site, await createUser(site, { staff: true }))
  await page.goto('/admin')
  await press(link(page, /customer messages? to answer/))
  await expectOn(link(page, /Help.* Urgent Customer: Fortress plan Due in/)).toBeVisible()
  await expectAccessible(page)

  await press(link(page, /^Sites$/))
  const name = page.getByRole('link', { name: /^clinic\s?\.example$/ })
  await expectOn(page.locator('li', { has: name })).toContainText('Connected')
  await expectAccessible(page)
  await fillIn(page, { 'Who runs this plugin or theme? (slug or name)': 'akismet' })
  await press(button(page, 'Search'))
  await expectOn(link(page, /clinic\.example .* Version 5\.7\.2 .* Inactive/)).toBeVisible()
  await expectAccessible(page)
})
