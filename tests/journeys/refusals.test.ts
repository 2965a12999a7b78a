import { test } from 'vitest'
import { expectAccessible } from '../support/accessibility'
import { expectOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

test('an overlong address gets a page that says so, and leads home', async () => {
  const page = await openPage(site)
  await page.goto(`/${'a'.repeat(600)}`)
  await expectOn(page.getByRole('heading')).toHaveText('That address is too long')
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Return to Home' }).press('Enter')
  await expectOn(page).toHaveURL('/')
})

test('so does a browser with too many cookies', async () => {
  const page = await openPage(site)
  const cookie = (name) => ({ name, value: 'x'.repeat(4000), url: site.url })
  await page.context().addCookies([...'abcde'].map(cookie))
  await page.goto('/plans')
  await expectOn(page.getByRole('main')).toContainText('clear your cookies for this site')
  await expectAccessible(page)
})
