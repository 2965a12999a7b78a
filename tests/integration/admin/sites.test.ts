import { beforeAll, expect, test } from 'vitest'
import { sqlTime } from '../../../dev/harness/accounts'
import { staffClient } from '../../../dev/harness/admin'
import { addSite, connectedSite, connectPlugin, planCustomer, startTrial } from '../../support/care'
import { befall, mainText } from '../../support/customers'
import { seedSites } from '../../support/seed-sites'
import { useSite } from '../../support/use-site'

const DAY = 86_400_000
/** Their organizations are more than are ranked in one slice. */
const SEEDED = 510
const ODD_NAME = '100% Ünder_score "<b>" \\'

const site = useSite()
const sites = {}
let staff, acme

const withPlugin = (changes) => (signals) => {
  const { items } = signals.extensions
  items.push({ ...items[0], ...changes })
}

/** Leaves a scanned site with just these findings open. */
async function setFindings({ id }, ...findings) {
  await site.sql('DELETE FROM findings WHERE site_id = ?', id)
  for (const [key, { severity, expectedAt = null, closedAt = null }] of findings.entries()) {
    await site.sql(
      `INSERT INTO findings (id, site_id, key, severity, title, opened_at, expected_at, closed_at)
       VALUES (?, ?, ?, ?, 'A finding', ?, ?, ?)`,
      ...[`${id}-${key}`, id, `key-${key}`, severity, sqlTime(), expectedAt, closedAt],
    )
  }
}

beforeAll(async () => {
  staff = await staffClient(site)
  acme = await planCustomer(site)
  await site.sql(
    "UPDATE organizations SET name = 'Acme <Health>' WHERE id = ?",
    acme.organizationId,
  )
  for (const name of ['calm', 'critical', 'gone', 'high', 'silent']) {
    sites[name] = await connectedSite(site, acme, `${name}.example`)
  }
  sites.waiting = await addSite(site, acme, 'https://waiting.example/')
  await sites.calm.scan(withPlugin({ slug: 'odd', name: ODD_NAME, version: '2.0', active: true }))
  await sites.critical.scan(withPlugin({ slug: 'rare-forms', version: '1.2', active: true }))
  await sites.high.scan(withPlugin({ slug: 'rare-forms', version: '1.3', active: false }))
  await sites.gone.scan(withPlugin({ slug: 'rare-forms' }))
  await sites.gone.call('disconnect')
  await site.sql(
    'UPDATE connections SET last_seen_at = ? WHERE site_id = ?',
    ...[sqlTime(-4 * DAY), sites.silent.id],
  )

  // A site that has lost its place to an earlier one, and one whose plan has ended.
  const [shrunk, lapsed] = [await planCustomer(site), await planCustomer(site)]
  await addSite(site, shrunk, 'https://kept.example/')
  sites.extra = await addSite(site, shrunk, 'https://extra.example/')
  await site.sql(
    "UPDATE subscriptions SET product = 'enterprise' WHERE id = ?",
    shrunk.subscription.id,
  )
  sites.lapsed = await addSite(site, lapsed, 'https://lapsed.example/')
  await befall(site, 'revoke', lapsed.subscription)
  await connectPlugin(site, (await startTrial(site)).code, 'https://trial.example/')

  const [critical, high] = [{ severity: 'critical' }, { severity: 'high' }]
  await setFindings(sites.critical, critical)
  await setFindings(sites.high, high, high)
  await setFindings(sites.gone)
  await setFindings(sites.lapsed, critical, critical)
  await setFindings(
    sites.calm,
    ...[
      { ...critical, expectedAt: sqlTime() },
      { ...high, closedAt: sqlTime() },
    ],
    { severity: 'medium' },
  )
  await seedSites(site, sites.calm.id, SEEDED)
})

async function open(path) {
  const page = await staff.get(path)
  expect(page.status, path).toBe(200)
  const links = page.dom.querySelectorAll('main a')
  const siteLink = 'a[href^="/admin/sites/"]'
  const rows = page.dom.querySelectorAll(`main section li:has(${siteLink})`)
  return {
    text: mainText(page),
    rows: rows.map(({ structuredText }) => structuredText.replace(/\s+/g, ' ').trim()),
    names: rows.map(({ text }) => /([\w-]+)\.example/.exec(text)[1]),
    hrefs: rows.map((row) => row.querySelector(siteLink).attributes.href),
    step: (label) => links.find(({ text }) => text === label)?.attributes.href,
  }
}

async function everyPage(path) {
  const pages = [await open(path)]
  while (pages.at(-1).step('Next page')) pages.push(await open(pages.at(-1).step('Next page')))
  return pages
}

const search = (q) => open(`/admin/sites?${new URLSearchParams({ q })}`)

test('sites are listed once each, by urgency, with those out of care last', async () => {
  const pages = await everyPage('/admin/sites')
  const names = pages.flatMap((page) => page.names)
  expect(names.filter((name) => !name.startsWith('seeded'))).toEqual([
    ...['critical', 'high', 'silent', 'gone', 'kept', 'waiting', 'calm', 'trial'],
    ...['lapsed', 'extra'],
  ])
  expect(new Set(names).size).toBe(SEEDED + 10)
  expect(pages.map(({ rows }) => rows.length)).toEqual([...Array(10).fill(50), 20])
  expect((await open(pages[2].step('Previous page'))).rows).toEqual(pages[1].rows)

  const [{ grade }] = await site.sql('SELECT grade FROM scans WHERE site_id = ?', sites.critical.id)
  expect(pages[0].hrefs[0]).toBe(`/admin/sites/${sites.critical.id}`)
  expect(pages[0].rows[0]).toMatch(
    new RegExp(`Connected Acme <Health> · Fortress plan 1 critical .* Scanned .* Grade ${grade}`),
  )
  expect(pages[0].rows[3]).toContain('No urgent findings')
  expect(pages[0].rows[6]).toContain('plan 1 critical marked as expected Scanned')
  expect(pages.at(-1).rows.at(-3)).toMatch(
    /trial\.example On a free trial .+@.+ · Free trial Findings unknown Never scanned/,
  )
})

test.each([
  ['urgent', [/critical.* 1 critical/, /high.* 2 high/]],
  ['silent', [/silent.* Gone silent/]],
  ['unconnected', [/gone.* Disconnected/, /kept.* Not connected yet/, /waiting.* Not connected/]],
  ['uncovered', [/lapsed.* Plan ended/, /extra.* Over the plan’s limit/]],
])('the view %s agrees with what its rows say', async (view, rows) => {
  const page = await open(`/admin/sites?view=${view}`)
  expect(page.rows).toEqual(rows.map((row) => expect.stringMatching(row)))
})

test('a search says who runs a plugin, among connected sites', async () => {
  const { rows, hrefs, text } = await search('RARE-for')
  expect(rows).toEqual([
    expect.stringMatching(/^critical\.example Acme <Health> .* rare-forms Version 1\.2 .* Active$/),
    expect.stringMatching(/^high\.example Acme <Health> .* rare-forms Version 1\.3 .* Inactive$/),
  ])
  expect(hrefs[1]).toBe(`/admin/sites/${sites.high.id}`)
  expect(text).toContain('2 matches on 2 sites, 1 active')
})

test('a search finds a theme, and its pages hold every match once', async () => {
  const pages = await everyPage('/admin/sites?q=twentytwentyfive')
  expect(pages[2].text).toContain(`${SEEDED + 3} matches on ${SEEDED + 3} sites`)
  expect(pages[0].rows[0]).toContain('Theme · twentytwentyfive')
  const names = pages.flatMap((page) => page.names)
  expect([names.length, new Set(names).size]).toEqual([SEEDED + 3, SEEDED + 3])
})

test.each(['%', '_', '0% ünder_S', '"<b>"', '\\'])('%s is searched for as text', async (q) => {
  const { rows, text } = await search(q)
  expect(text).toContain(`${SEEDED + 1} matches`)
  expect(rows.filter((row) => !row.includes(ODD_NAME))).toEqual([])
})

test.each(['r%forms', 'rare_forms', 'scannedOn', "' OR 1=1 --"])(
  '%s matches nothing',
  async (q) => {
    expect((await search(q)).text).toContain('No connected site has a plugin or theme')
  },
)

test('a bad parameter is refused with the reason, and a page past the end leads back', async () => {
  for (const [query, reason] of [
    ['view=worst', '“view” must be one of'],
    ['page=0', '“page” must be a whole number'],
    [`q=${'a'.repeat(300)}`, 'characters or fewer'],
  ]) {
    const answer = await staff.get(`/admin/sites?${query}`)
    expect(answer).toMatchObject({ status: 400, text: expect.stringContaining(reason) })
  }
  expect((await open('/admin/sites?view=silent&page=9')).step('First page')).toBe(
    '/admin/sites?view=silent',
  )
})

test("a customer's page has their own sites, and a link to their summaries", async () => {
  const path = `/admin/customers/${acme.organizationId}`
  const { names, step } = await open(path)
  expect(names).toEqual(['critical', 'high', 'silent', 'gone', 'waiting', 'calm'])
  expect(step('Monthly summaries')).toBe(`${path}/summaries`)
})

test('a customer gets the same order, with nothing that is for staff', async () => {
  const page = await acme.client.get('/account/sites')
  const names = page.dom.querySelectorAll('main h3').map(({ text }) => text.split('.')[0])
  expect(names).toEqual(['critical', 'high', 'silent', 'gone', 'waiting', 'calm'])
  // The page has room for a site, so its loader's data is in it too.
  expect(page.text).not.toMatch(/\/admin\/|· Fortress plan|seeded|kept\.example/)
})
