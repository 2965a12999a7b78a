import { expect, test } from 'vitest'
import { createUser, giveSession } from '../../dev/harness/accounts'
import { button, fillIn, link, press, tick } from '../../dev/harness/actions'
import { postScan, scanWith } from '../../dev/harness/scans'
import { expectAccessible } from '../support/accessibility'
import { forcedColorProblems } from '../support/accessibility/forced-colors'
import { overflowProblems } from '../support/accessibility/layout'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { connectedSite, connectPlugin, planCustomer, withBackdoors } from '../support/care'
import { auditSite, newCustomer, organizationOf } from '../support/customers'
import { useSite } from '../support/use-site'

const site = useSite()

bothWays('a new customer', (js) => {
  test('adds a site, marks a finding as expected, and deletes the site', async () => {
    const page = await openPage(site, { js, viewport: { width: 320, height: 640 } })
    // Each state is checked once: forms with JavaScript on, and the rest with it off.
    async function check(when) {
      if (js !== when) return
      expect(await page.evaluate(overflowProblems)).toEqual([])
      await expectAccessible(page)
    }
    await giveSession(page, site, await planCustomer(site, 'guardian'))
    await page.goto('/account')
    await press(link(page, 'Add a Site'))
    await fillIn(page, { 'Website URL': 'my clinic' })
    await press(button(page, 'Add Site'))
    await expectOn(noticeOn(page)).toContainText('Please enter a valid website URL')
    await check(true)
    await fillIn(page, { 'Website URL': 'clinic.example' })
    await press(button(page, 'Add Site'))
    const code = await page.locator('[data-pairing-code]').textContent()
    await check(false)

    const plugin = await connectPlugin(site, code, 'https://clinic.example/')
    await plugin.scan(withBackdoors())
    await plugin.scan(withBackdoors('shell.php'))
    await page.goto('/account/sites')
    await check(false)
    await press(link(page, 'clinic.example'))
    await press(link(page, /^Mark as expected.*Code runs whatever/))
    await expectOn(page.getByText('shell.php')).toBeVisible()
    await fillIn(page, { Reason: 'A decoy of ours' })
    await check(true)
    await press(button(page, 'Mark as Expected'))
    await expectOn(page.locator('#expected')).toContainText('A decoy of ours')

    await press(page.locator('summary', { hasText: 'The chart as a table' }))
    await expectOn(page.getByRole('row', { name: /F \(\d+\) 2$/ })).toBeVisible()
    if (js) expect(await forcedColorProblems(page)).toEqual([])
    await expectOn(button(page, 'Delete Site')).toBeHidden()
    await press(page.locator('summary', { hasText: 'Delete with its history' }))
    await check(false)
    await tick(page.getByLabel('I understand'))
    await press(button(page, 'Delete Site'))
    await expectOn(noticeOn(page)).toContainText('Site deleted')
    await expectOn(page.locator('#add')).toContainText('0 of 3 sites used')
  })
})

test('staff confirm a move and mark a finding, with no script', async () => {
  const plugin = await connectedSite(site, await planCustomer(site), 'moving.example')
  await plugin.scan(withBackdoors('shell.php'))
  await plugin.call('move', 'https://moved.example/')
  const page = await openPage(site, { js: false })
  await giveSession(page, site, await createUser(site, { staff: true }))
  // These share their parts with the customer's pages, so they are left to the full audit.
  const check = () => process.env.A11Y_AUDIT && expectAccessible(page)

  await page.goto(`/admin/sites/${plugin.id}`)
  await check()
  await press(page.locator('button[value="confirm-move"]'))
  await expectOn(noticeOn(page)).toContainText('Move confirmed')
  await press(link(page, /^Mark as expected.*Code runs whatever/))
  await check()
  await fillIn(page, { Reason: 'Our own decoy' })
  await press(button(page, 'Mark as Expected'))
  await expectOn(page.locator('#expected')).toContainText('Our own decoy')
})

test('reports of one site, made in the same minute, each have a link of their own name', async () => {
  const [owner, staff] = [await newCustomer(site), await newCustomer(site, { staff: true })]
  await auditSite(site, owner.client, owner.email, 'twice.example', { company: 'Twice' })
  const { leadId, code } = await auditSite(site, owner.client, owner.email, 'twice.example')
  await postScan(site, code, { ...scanWith(), site_url: 'https://twice.example' })
  const [{ site_id }] = await site.sql('SELECT site_id FROM reports WHERE lead_id = ?', leadId)

  for (const [{ client }, path, count] of [
    [owner, '/account', 2],
    [owner, `/account/sites/${site_id}`, 2],
    [staff, `/admin/customers/${await organizationOf(site, owner)}`, 2],
    [staff, `/admin/leads/${leadId}`, 3],
  ]) {
    const links = (await client.get(path)).dom.querySelectorAll('main a[href*="/reports/"]')
    const names = links.map(({ text }) => text)
    expect(names, path).toHaveLength(count)
    expect(names, path).toEqual([...new Set(names)])
  }
})
