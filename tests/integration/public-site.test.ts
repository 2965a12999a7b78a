import { readFileSync } from 'node:fs'
import { require as requireTs } from 'tsx/cjs/api'
import { beforeAll, expect, test } from 'vitest'
import { parse as parseYaml } from 'yaml'
import { industries } from '~/content/industries'
import { createClient } from '../../dev/harness/client'
import { crawl, sitemapPaths } from '../support/crawl'
import { useSite } from '../support/use-site'

const site = useSite({ SITE_NAME: 'Keep & Gate', FOUNDER_NAME: 'Pat Doe' })
let pages, links, listed

beforeAll(async () => {
  ;({ pages, links } = await crawl(createClient(site)))
  listed = await sitemapPaths(createClient(site))
})

const documents = () =>
  [...pages].filter(
    ([, page]) => page.status === 200 && page.headers.get('Content-Type').includes('html'),
  )
const meta = (dom, name) =>
  dom.querySelector(`meta[name="${name}"], meta[property="${name}"]`)?.getAttribute('content')
const dataTypes = (path) =>
  pages
    .get(path)
    .dom.querySelectorAll('script[type="application/ld+json"]')
    .map((script) => JSON.parse(script.rawText)['@type'])

test('a crawl from the home page reaches the whole sitemap, and nothing public is left off it', () => {
  const indexable = documents().filter(([, { dom }]) => meta(dom, 'robots') !== 'noindex')
  const reached = new Set(indexable.map(([path]) => path.split('?')[0]))
  expect([...reached].sort()).toEqual(listed.toSorted())
  expect(listed.length).toBeGreaterThanOrEqual(30)
})

test('no link or anchor is dead', () => {
  const dead = links.filter(({ to, hash }) => {
    const page = pages.get(to)
    return page.status >= 400 || (hash && !page.text.includes(` id="${hash}"`))
  })
  expect(links.filter(({ hash }) => hash)).not.toEqual([])
  expect(dead).toEqual([])
})

test('every page has one h1, the configured name and no placeholder', () => {
  expect(documents().length).toBeGreaterThanOrEqual(30)
  for (const [path, { dom }] of documents()) {
    expect(dom.querySelectorAll('h1'), path).toHaveLength(1)
    expect(dom.querySelector('title').text, path).toMatch(/. \| Keep & Gate$/)
    dom.querySelectorAll('script, pre, code').forEach((element) => element.remove())
    expect(dom.querySelector('body').structuredText, path).not.toMatch(
      /lorem|\bTODO\b|\bTBD\b|coming soon|\{\w+\}|\bundefined\b|\bNaN\b|\[object|Rampart/,
    )
  }
})

test('each listed page has its own title and description, a canonical link and a real image', async () => {
  const heads = listed.map((path) => ({ path, dom: pages.get(path).dom }))
  expect(new Set(heads.map(({ dom }) => dom.querySelector('title').text)).size).toBe(listed.length)
  expect(new Set(heads.map(({ dom }) => meta(dom, 'description'))).size).toBe(listed.length)
  for (const { path, dom } of heads) {
    expect(meta(dom, 'description').length, path).toBeGreaterThan(70)
    expect(dom.querySelector('link[rel=canonical]').getAttribute('href')).toBe(site.url + path)
    expect(meta(dom, 'og:image')).toBe(`${site.url}/social-card.png`)
  }
  for (const path of [
    '/social-card.png',
    '/favicon.svg',
    '/favicon.ico',
    '/apple-touch-icon.png',
  ]) {
    expect((await fetch(site.url + path)).headers.get('Content-Type'), path).toMatch(/^image\//)
  }
})

test('pages carry their structured data', () => {
  expect(dataTypes('/').sort()).toEqual(['FAQPage', 'Organization'])
  expect(dataTypes('/resources')).toEqual(['BreadcrumbList', 'CollectionPage'])
  expect(dataTypes('/wordpress-security-from-hackers')).toEqual(['BreadcrumbList', 'Article'])
})

test('robots.txt names the sitemap, and security.txt a contact and an expiry', async () => {
  const client = createClient(site)
  expect((await client.get('/robots.txt')).text).toContain(`Sitemap: ${site.url}/sitemap.xml`)
  const { text } = await client.get('/.well-known/security.txt')
  expect(text).toContain('Contact: mailto:owner@example.com')
  expect(new Date(/Expires: (.+)/.exec(text)[1]) > new Date()).toBe(true)
})

test('the resource filter marks its category, and an unknown one shows all', async () => {
  const shown = async (query) => {
    const { dom } = await createClient(site).get(`/resources${query}`)
    const current = dom.querySelector('[aria-label="Guide categories"] [aria-current]').text
    return [current, dom.querySelectorAll('main li.card').length]
  }
  expect(await shown('?category=comparison')).toEqual(['Comparison guides', 3])
  expect(await shown('?category=nonsense')).toEqual(await shown(''))
  expect((await shown(''))[1]).toBeGreaterThanOrEqual(12)
})

test('each guide has 900 words of its own, a list or a table, and closes on the audit', () => {
  const guides = listed.filter((path) => dataTypes(path).includes('Article'))
  const paragraphs = []
  for (const path of guides) {
    const { dom } = pages.get(path)
    const body = dom.querySelector('.prose .prose')
    expect(body.structuredText.split(/\s+/).length, path).toBeGreaterThanOrEqual(900)
    expect(body.querySelector('table, .checklist, ol'), path).toBeTruthy()
    expect(dom.querySelectorAll('main a').at(-1).getAttribute('href')).toBe('/audit')
    paragraphs.push(...body.querySelectorAll('p').map(({ text }) => text))
  }
  expect(guides.length).toBeGreaterThanOrEqual(12)
  expect(paragraphs.filter((text, index) => paragraphs.indexOf(text) !== index)).toEqual([])
})

test.for([
  ['manufacturing', 'Manufacturing', ['$4.7M', '$260,000', '23%', 'ITAR', 'ISO 27001']],
  ['energy', 'Energy', ['$6.39M', '$1M', 'NERC CIP', 'FERC']],
  ['government', 'Government', ['$2.07M', 'FedRAMP', '800-53', 'Section 508', 'WCAG 2.1 AA']],
  ['financial', 'Financial Services', ['$5.97M', 'PCI DSS', 'SOX', 'FINRA']],
  ['legal', 'Legal', ['$500,000', 'ABA']],
  ['medical', 'Healthcare', ['$10.93M', '$1.5M', 'HIPAA', 'business associate agreement']],
])('the %s page has its claims, figures and mail subject', ([slug, sector, facts]) => {
  const main = pages.get(`/industries/${slug}`).dom.querySelector('main')
  const shared = ['99.9%', '24/7/365', 'Illustrative scenario', 'founder, Pat Doe']
  for (const fact of [...facts, ...shared]) expect(main.text).toContain(fact)
  expect(main.text).toMatch(/90[ -]day/)
  expect(decodeURIComponent(main.querySelector('a[href^=mailto]').getAttribute('href'))).toBe(
    `mailto:owner@example.com?subject=Inquiry - ${sector}`,
  )
})

test('each promise of hourly backups says that they are by agreement, and the plans daily', () => {
  // A guide advises on how often to back up, and promises nothing.
  const promises = documents()
    .filter(([path]) => path !== '/wordpress-backup-solution-automated')
    .flatMap(([, { dom }]) => dom.querySelectorAll('main :is(h2, h3, p, li, dt, dd, td)'))
    .filter(({ text }) => /hourly.{0,30}backup|back.{0,30}(hourly|every hour)/i.test(text))
    .map((element) => (element.closest('li') ?? element).text)
  expect(new Set(promises).size).toBe(industries.length)
  for (const text of promises) expect(text).toMatch(/by agreement; our plans back up daily/)
})

test('the conformance report downloads as OpenACR that validates, and says what the page says', () => {
  const [path, openacr] = ['/accessibility/conformance', 'node_modules/@openacr/openacr']
  // The package ships only TypeScript that calls `require`, and its command exits 0 on any verdict.
  const validator = (name) => requireTs(`../../${openacr}/src/${name}.ts`, import.meta.url)[name]
  const isValid = { result: true, message: 'Valid!' }
  const [report, newer] = ['', '?wcag=2.2'].map((query) =>
    // As 1.1, which is how the validator's own reader takes an unquoted date.
    parseYaml(pages.get(`${path}/openacr.yaml${query}`).text, { version: '1.1' }),
  )
  const catalog = parseYaml(readFileSync(`${openacr}/catalog/${report.catalog}.yaml`, 'utf8'))
  const [checkSchema, checkCatalog] = ['validateOpenACR', 'validateOpenACRCatalogValues'].map(
    validator,
  )

  expect(checkSchema(report, 'openacr-0.1.0.json')).toEqual(isValid)
  expect(checkCatalog(report, catalog)).toEqual(isValid)
  expect(checkSchema(newer, 'openacr-0.1.0.json')).toEqual(isValid)
  expect(report.vendor).toEqual({
    company_name: 'Keep & Gate',
    email: site.env.CONTACT_EMAIL,
    website: site.url,
  })

  const { dom } = pages.get(path)
  for (const text of [report.notes, dom.text]) expect(text).toMatch(/No person has tested[^]*Polar/)
  expect(dom.querySelector('time').getAttribute('datetime')).toBe(report.report_date)
  const listed = ({ chapters }) => Object.values(chapters).flatMap(({ criteria = [] }) => criteria)
  const shown = dom.querySelectorAll('tbody tr').map((row) => ({
    num: row.querySelector('th').text.split(' ')[0],
    components: row
      .querySelector('td')
      .querySelectorAll('span')
      .map(({ text }) => ({ adherence: { level: text.toLowerCase().replaceAll(' ', '-') } })),
  }))
  expect(shown).toHaveLength(55)
  expect(listed(newer)).toMatchObject(shown)

  // The validator's catalog lacks exactly the six criteria that the first file gives as notes.
  const notes = Object.values(report.chapters).map((chapter) => chapter.notes)
  const asNotes = notes.join().match(/^\d\.\d\.\d+/gm)
  expect(listed(report)).toEqual(listed(newer).filter(({ num }) => !asNotes.includes(num)))
  expect(checkCatalog(newer, catalog).message.match(/(?<=criteria ')[\d.]+/g)).toEqual(asNotes)
})
