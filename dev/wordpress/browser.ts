import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from 'playwright'
import { ADMIN, type Site } from './site'

export async function signInWithBrowser(page: Page, site: Site) {
  // The dashboard and its avatars would call wordpress.org and Gravatar from the browser.
  const isOutside = ({ hostname }: URL) => !['127.0.0.1', 'localhost'].includes(hostname)
  await page.route(isOutside, (route) => route.abort())
  // Not through page.request, which cannot be told to trust one certificate.
  const body = new URLSearchParams({ log: ADMIN.login, pwd: ADMIN.password })
  const { headers } = await site.fetch(site.loginUrl, { method: 'POST', body, redirect: 'manual' })
  const cookies = headers.getSetCookie().map((cookie) => {
    const [, name = '', value = ''] = /^(.*?)=([^;]*)/.exec(cookie) ?? []
    const path = /; path=([^;]*)/i.exec(cookie)?.[1] ?? '/'
    const [secure, httpOnly] = [/; secure/i.test(cookie), /; httponly/i.test(cookie)]
    return { name, value, domain: new URL(site.url).hostname, path, secure, httpOnly }
  })
  await page.context().addCookies(cookies)
}

/** Runs a scan up to the review screen, and returns the payload that it shows. */
export async function scanWithBrowser(page: Page, site: Site) {
  await page.goto(`${site.adminUrl}admin.php?page=care-audit`)
  const discard = page.getByRole('button', { name: 'Discard the scan' })
  if (await discard.isVisible()) await discard.click()
  await page.getByRole('button', { name: 'Agree to scan, but let me read it first' }).click()
  return page.getByLabel('The exact data').inputValue({ timeout: 90_000 })
}

/** What axe finds in the plugin's own part of the page. The rest is WordPress's. */
export async function screenProblems(page: Page) {
  const rules = { 'color-contrast-enhanced': { enabled: true }, 'target-size': { enabled: true } }
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .include('.care-audit')
    .options({ rules, iframes: false })
  return (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)
}
