import { expect, test } from 'vitest'
import { button, fillIn, press } from '../../dev/harness/actions'
import { noticeOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

/** What assistive technology is given. Review a change, then accept it with `vitest run -u`. */
async function expectTree(page, name) {
  const tree = await page.getByRole('main').ariaSnapshot()
  const masked = tree.replace(/[A-Z][a-z]+ \d+, \d{4}/g, '<date>').replace(/[\da-f-]{36}/g, '<id>')
  await expect(`${masked}\n`).toMatchFileSnapshot(`trees/${name}.txt`)
}

async function open(path) {
  const page = await openPage(site, { js: false })
  await page.goto(path)
  return page
}

test.for([
  ['audit', '/audit'],
  ['free-trial', '/free-trial?stage=contact'],
  ['book', '/book'],
  ['contact', '/contact'],
  ['sign-in', '/auth'],
  ['sign-up', '/auth/sign-up'],
])('the %s form, sent back with its errors', async ([name, path]) => {
  const page = await open(path)
  await press(page.locator('main [type=submit]').first())
  await noticeOn(page).waitFor()
  await expectTree(page, name)
})

test('each step of the wizard', async () => {
  const page = await open('/start-now')
  await expectTree(page, 'wizard-plan')
  await press(button(page, 'Continue'))
  await page.locator('[name=businessName]').fill('Example Health')
  await page.locator('[name=contactName]').fill('Pat Doe')
  await page.locator('[name=email]').fill('pat@example.com')
  await expectTree(page, 'wizard-details')
  await press(button(page, 'Continue to Review'))
  await page.waitForURL(/step=3/)
  await expectTree(page, 'wizard-review')
})

test('each stage of the enterprise trial before checkout', async () => {
  const page = await open('/enterprise?stage=contact')
  await fillIn(page, { Name: 'Pat Doe', 'Website URL': 'example.com', Email: 'pat@example.com' })
  await expectTree(page, 'enterprise-contact')
  await page.keyboard.press('Enter')
  await page.waitForURL(/stage=billing/)
  await expectTree(page, 'enterprise-billing')
})
