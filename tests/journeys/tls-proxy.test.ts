import { expect, test } from 'vitest'
import { button, fillIn, press } from '../../dev/harness/actions'
import { createClient } from '../../dev/harness/client'
import { contactFields } from '../../dev/harness/forms'
import { newEmail } from '../../dev/harness/mail'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { useSiteBehindTls } from '../support/tls-proxy'

const { site, url } = await useSiteBehindTls()

bothWays('behind a TLS proxy that rewrites Host', (js) => {
  test('a form posts, and its cookies are Secure', async () => {
    const email = newEmail()
    const page = await openPage({ url }, { js, ignoreHTTPSErrors: true })
    await page.goto('/free-trial?stage=contact')
    await fillIn(page, { Name: 'Pat Doe', 'Website URL': 'example.com', Email: email })
    await press(button(page, 'Start My Free Trial'))
    await expectOn(noticeOn(page)).toBeVisible()
    await expectOn(page).toHaveURL(`${url}/free-trial-success`)
    expect(await site.sql('SELECT id FROM prospects WHERE email = ?', email)).toHaveLength(1)
    const cookies = (await page.context().cookies()).map(({ name, secure }) => `${name} ${secure}`)
    expect(cookies.sort()).toEqual(['__Host-post true', '__Host-trial true'])
  })
})

test('a browser that sends only Origin is checked against APP_URL', async () => {
  const post = (Origin) => createClient(site).post('/contact', contactFields(), { Origin })
  const accepted = await post(url)
  expect([accepted.status, (await post(site.url)).status]).toEqual([303, 403])
  expect(accepted.headers.get('Strict-Transport-Security')).toContain('max-age=')
})
