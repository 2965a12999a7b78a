import { expect, test } from 'vitest'
import { createUser, giveSession } from '../../dev/harness/accounts'
import { link, press } from '../../dev/harness/actions'
import { expectAccessible } from '../support/accessibility'
import { overflowProblems } from '../support/accessibility/layout'
import { expectOn, openPage } from '../support/browser'
import { connectedSite, planCustomer } from '../support/care'
import { useSite } from '../support/use-site'

const site = useSite()

/** Few findings, since every element costs the checks time. */
const withFileEditing = (isOn) => (signals) => {
  for (const name of Object.keys(signals)) {
    if (!['environment', 'settings'].includes(name)) signals[name] = undefined
  }
  signals.settings.file_editing = isOn
}

test.for(['a member', 'staff'])('%s can read the month so far, with no script', async (who) => {
  const owner = await planCustomer(site)
  const plugin = await connectedSite(site, owner, `${'long-name'.repeat(6)}.example`)
  await connectedSite(site, owner, 'unscanned.example')
  for (const isOn of [true, false]) await plugin.scan(withFileEditing(isOn))

  const isStaff = who === 'staff'
  const page = await openPage(site, { js: false })
  await giveSession(page, site, isStaff ? await createUser(site, { staff: true }) : owner)
  await page.goto(
    isStaff ? `/admin/customers/${owner.organizationId}/summaries` : '/account/summaries',
  )
  // The two have the same list and summary, so staff's are left to the full audit.
  const check = () => (!isStaff || process.env.A11Y_AUDIT) && expectAccessible(page)
  await check()
  await press(link(page, /^\w+ 20\d\d$/))
  await expectOn(page.getByRole('heading', { name: 'Fixed (1)' })).toBeVisible()
  await expectOn(page.getByText('Not scanned yet')).toBeVisible()
  await check()

  await page.setViewportSize({ width: 320, height: 640 })
  expect(await page.evaluate(overflowProblems)).toEqual([])
  await page.emulateMedia({ media: 'print' })
  await expectOn(page.getByText('Unfinished')).toBeVisible()
  await expectOn(page.getByRole('navigation')).toHaveCount(0)
})
