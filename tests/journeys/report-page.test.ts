import { beforeAll, expect, test } from 'vitest'
import { tabTo } from '../../dev/harness/actions'
import { createClient } from '../../dev/harness/client'
import { csvAt, postScan, reportAt, requestAudit, scanWith } from '../../dev/harness/scans'
import { expectAccessible } from '../support/accessibility'
import { overflowProblems, targetProblems } from '../support/accessibility/layout'
import { expectOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'
import { loadRecords, vulnerableSite } from '../support/vulnerable-sites'

const site = useSite()

const FORMULA = '=HYPERLINK("https://elsewhere.example")'
const OFF_SITE = [
  '//elsewhere.example/',
  '/\\elsewhere.example/',
  'https://elsewhere.example/',
  'javascript:alert(1)',
  `blob:${scanWith().site_url}`,
  scanWith().site_url.replace('//', '//user@'),
  'http://[',
]
const MENU = {
  place: 'In the navigation menu',
  selectors: ['nav > ul > li > a'],
  count: 5,
  phoneOnly: true,
  pages: [
    { path: '/', label: 'Home page' },
    { path: '/?page_id=78', label: 'Page 78' },
    ...OFF_SITE.map((path) => ({ path, label: 'Elsewhere' })),
  ],
}

let url

/** Plugin 0 has a safe release, 1 has none, and 2 only shares a folder name. */
beforeAll(async () => {
  const { scan, records } = vulnerableSite(3, 18)
  Object.values(records[1].software[0].affected_versions)[0].to_version = '2.6.0'
  Object.assign(scan.signals.extensions.items.at(-1), { name: FORMULA, third_party: true })
  await loadRecords(site, records)

  const { code } = await requestAudit(site)
  const offline = scanWith((signals) => (signals.core_files = { unavailable: 'error' }))
  await postScan(site, code, offline)
  url = (await postScan(site, code, scan)).report_url

  const report = await reportAt(url)
  report.findings.find(({ id }) => id === 'axe-link-name').barriers = [MENU]
  await site.sql(
    "UPDATE reports SET content = ? WHERE content ->> 'createdAt' = ?",
    JSON.stringify(report),
    report.createdAt,
  )
})

const cardOf = (page, index) => page.locator(`#finding-vulnerable-plugin_58_of-3-plugin-${index}`)

test('on a phone, with no script, a report gives versions, marks and folds', async () => {
  const page = await openPage(site, { js: false, viewport: { width: 360, height: 740 } })
  await page.goto(url)

  const cellsOf = (name) => page.locator('#versions tr', { hasText: name }).getByRole('cell')
  await expectOn(cellsOf('Scheduler 0')).toHaveText(['2.3.1', '2.6.0', /flaws/])
  await expectOn(cellsOf('Scheduler 1')).toHaveText(['2.3.1', 'None yet', /flaws/])
  await expectOn(cellsOf(FORMULA)).toHaveText([
    '2.3.1',
    'Ask its supplier',
    'Records may not apply',
  ])
  await expectOn(page.locator('#versions').getByText('Akismet')).toBeHidden()

  await expectOn(cardOf(page, 0).locator('dt')).toHaveText([
    'The fix',
    'Evidence',
    'Why it matters',
  ])
  await expectOn(cardOf(page, 0)).toContainText(/vulnerabilities.*No sign-in needed.*New.*The fix/)
  await expectOn(cardOf(page, 2)).toContainText(/Uncertain.*only share a folder name/)
  await expectOn(page.locator('#finding-core-modified')).toContainText('First seen')
  await expectOn(page.locator('#changes')).toContainText(/First seen: \d.*may have been there/)
  await expectOn(page.locator('#finding-autoloaded-options')).toContainText('Not graded')
  await expectOn(page.locator('#finding-open-registration')).toContainText(
    /Not charged again.*under Anyone can sign up/,
  )

  const records = cardOf(page, 0).getByRole('link')
  await expectOn(records).toHaveCount(3)
  await cardOf(page, 0).getByRole('link').last().focus()
  await tabTo(cardOf(page, 0).locator('summary'))
  await page.keyboard.press('Enter')
  await expectOn(records).toHaveCount(6)

  await page.locator('main details').evaluateAll((all) => all.forEach((it) => (it.open = true)))
  expect(await page.evaluate(overflowProblems)).toEqual([])
  expect(await page.evaluate(targetProblems)).toEqual([])
  await expectAccessible(page)
})

test('a barrier links its pages, and nothing but pages of the scanned site', async () => {
  const card = (await createClient(site).get(url)).dom.querySelector('#finding-axe-link-name')
  const { origin } = new URL(scanWith().site_url)

  expect(card.text).toContain(
    'In the navigation menu: up to 5 elements a page, at phone width only',
  )
  expect(card.querySelectorAll('a').map(({ attributes }) => attributes)).toMatchObject([
    { href: `${origin}/`, rel: 'noreferrer' },
    { href: `${origin}/?page_id=78`, rel: 'noreferrer' },
  ])
})

test('the CSV has each finding, and keeps a formula as text', async () => {
  const rows = await csvAt(url)
  const { findings } = await reportAt(url)

  expect([...new Set(rows.map((row) => row['Finding ID']))]).toEqual(findings.map(({ id }) => id))
  expect(rows.some((row) => row.Finding.startsWith(`'${FORMULA} may have`))).toBe(true)
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+@-]/.test(cell))).toEqual([])
  expect(rows.find((row) => row['Finding ID'] === 'axe-link-name').Evidence).toContain(MENU.place)
})

test('“compromised” needs a sign of a break-in, and a grade of one half says so', async () => {
  const { code } = await requestAudit(site)
  const scan = scanWith((signals) => {
    const none = { count: 0, items: [] }
    Object.assign(signals.suspect_files, { backdoors: none, obfuscated: none, server_rules: none })
    signals.suspect_files.disguised = none
    signals.stored_scripts = { options: none, posts: none }
    signals.accessibility = { unavailable: 'loopback_failed' }
  })
  const summaryAt = async (link) =>
    (await createClient(site).get(link)).dom.querySelector('#summary').text
  const summary = await summaryAt((await postScan(site, code, scan)).report_url)

  expect(await summaryAt(url)).toContain('Treat it as compromised')
  expect(summary).not.toMatch(/compromised/i)
  expect(summary).toContain('That can have an honest cause')
  expect(summary).toContain('The grade rests on security alone.')
  expect(summary).toMatch(/Accessibility has no letter.*could not reach its own public pages/)
})
