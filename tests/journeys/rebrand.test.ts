import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { enterprise, formatPrice, planList } from '~/content/catalog'
import { firm } from '~/platform/firm'
import { staffClient } from '../../dev/harness/admin'
import { atBilling, BILLING } from '../../dev/harness/billing'
import { createClient } from '../../dev/harness/client'
import { requestAudit } from '../../dev/harness/scans'
import { startSite } from '../../dev/harness/site'
import { PRODUCTS } from '../../dev/stand-ins/polar/records'
import { expectAccessible } from '../support/accessibility'
import { overflowProblems } from '../support/accessibility/layout'
import { openPage } from '../support/browser'
import { connectedSite, planCustomer } from '../support/care'
import { crawl } from '../support/crawl'
import { mainText, newCustomer, orderPlan, startPaying } from '../support/customers'
import { causeEveryMail } from '../support/every-mail'
import { buildRebranded } from '../support/rebranded-build'
import { siteForTest } from '../support/use-site'

let root, site

const command = () => [process.execPath, join(root, 'build/server/cli.js')]

beforeAll(async () => {
  root = await buildRebranded()
  const settings = {
    OFFER_DEADLINE: '2099-01-01T00:00:00Z',
    POLAR_PRODUCT_SUMMIT: PRODUCTS.POLAR_PRODUCT_SENTINEL.id,
    POLAR_PRODUCT_SENTINEL: '',
  }
  site = await startSite(settings, command())
}, 300_000)

afterAll(async () => {
  await site?.close()
  if (root) rmSync(root, { recursive: true })
})

const { care, accessibility } = enterprise

const oldPrices = [
  ...planList.map(({ cents }) => cents),
  care.cents,
  care.formerCents,
  ...[accessibility.cents, accessibility.offerCents].flatMap((add) => [add, add + care.cents]),
].map((cents) => `\\${formatPrice(cents)}(?![,.]?\\d)`)

const shippedStyles = readFileSync('app/generated/brand.css', 'utf8')
const oldColors = [...shippedStyles.matchAll(/--color-(?:accent|tint): (#\w{6})/g)].map(
  ([, hex]) => hex,
)
const [, oldLogo] = / d="([\w ]{20})/.exec(readFileSync('owner/logo.svg', 'utf8'))
const oldNames = [firm.name, care.title, ...planList.map(({ title }) => title)]

const OLD = new RegExp([...oldNames, ...oldPrices, ...oldColors, oldLogo].join('|'), 'g')

/** Each trace of the shipped brand, with where it is. */
const tracesIn = (texts) =>
  texts.flatMap(([where, text]) =>
    [...text.matchAll(OLD)].map(({ index }) => `${where}: ${text.slice(index, index + 60)}`),
  )

const pagesFrom = async (client, start) =>
  [...(await crawl(client, start)).pages].map(([path, { text }]) => [path, text])

function browserFiles(folder) {
  const client = join(folder, 'build/client')
  return readdirSync(client, { recursive: true })
    .filter((name) => /\.(css|js|svg)$/.test(name))
    .map((name) => [name, readFileSync(join(client, name), 'utf8')])
}

test('no page, style or script has the old name, color, logo or a price', async () => {
  const customer = await planCustomer(site)
  await connectedSite(site, customer, 'harbor.example')
  const buyer = await atBilling(site, { includeAccessibility: 'on' })
  const pages = [
    ...(await pagesFrom(createClient(site), '/')),
    ...(await pagesFrom(customer.client, '/account')),
    ...(await pagesFrom(await staffClient(site), '/admin')),
    [BILLING, (await buyer.client.get(BILLING)).text],
  ]
  expect(pages.map(([path]) => path)).toEqual(
    expect.arrayContaining(['/offer', '/service-levels', '/account/sites', '/admin/setup']),
  )
  expect(tracesIn([...pages, ...browserFiles(root)])).toEqual([])

  const inShipped = tracesIn(browserFiles('.')).join('\n')
  for (const old of [...oldNames.slice(1), ...oldColors, oldLogo]) expect(inShipped).toContain(old)
})

test('a file in public/ is served as it is, and a hidden one is not', async () => {
  expect(await (await fetch(`${site.url}/Price%20List.txt`)).text()).toBe('Ask us.')
  expect((await fetch(`${site.url}/.gitkeep`)).status).toBe(404)
})

test('the icons and the sharing image are drawn anew', async () => {
  for (const name of ['favicon.svg', 'favicon.ico', 'apple-touch-icon.png', 'social-card.png']) {
    const response = await fetch(`${site.url}/${name}`)
    const served = Buffer.from(await response.arrayBuffer())
    expect([response.status, served.equals(readFileSync(`build/client/${name}`))]).toEqual([
      200,
      false,
    ])
  }
})

test('the plugin has the new name alone', async () => {
  const { zipPath } = await requestAudit(site)
  const zip = new Uint8Array(await (await fetch(site.url + zipPath)).arrayBuffer())
  const files = Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)])
  expect(tracesIn(files)).toEqual([])
  expect(files.map(([, text]) => text).join()).toContain('Oak & Co')
})

test('the plans on sale, and Polar’s checkout, are those of the folder', async () => {
  const { dom } = await createClient(site).get('/plans')
  const cells = dom
    .querySelectorAll('#compare tr')
    .map((row) => row.children.map(({ text }) => text))
  expect(cells.slice(0, 2)).toEqual([
    ['Feature', 'Cove', 'Beacon', 'Summit'],
    ['Price a month', '$1,234.50', '$5,678', '$9,100'],
  ])
  expect((await createClient(site).post('/plans', { plan: 'sentinel' })).status).toBe(400)

  const buyer = await newCustomer(site)
  const { checkout } = await startPaying(site, buyer, await orderPlan(site, buyer, {}, 'summit'))
  expect(checkout.amount).toBe(9100_00)
  site.polar.succeed(checkout)
  await site.polar.webhooks.sent()
  await connectedSite(site, buyer, 'summit.example')
  expect(mainText(await buyer.client.get('/account/sites'))).toContain(
    '1 of 40 sites used on the Summit plan',
  )
})

test('the legal details are shown, and are no longer missing', async () => {
  const client = createClient(site)
  for (const path of ['/terms', '/privacy', '/trust']) {
    expect(mainText(await client.get(path))).toContain('12 Quay Road #400, Portland')
  }
  expect(mainText(await client.get('/terms'))).toMatch(
    /14-day free trial.*law of the State of Maine/s,
  )
  expect(mainText(await client.get('/trust'))).not.toContain('Not published here')
  const { dom } = await client.get('/audit')
  expect(dom.querySelector('[name=opted_in]').hasAttribute('checked')).toBe(false)
  const setup = mainText(await (await staffClient(site)).get('/admin/setup'))
  expect(setup).toMatch(/Configured.*Legal name.*Service levels/s)
})

test.for(['/', '/plans', '/start-now', '/terms', '/fix-wordpress-malware-infection'])(
  '%s is still accessible',
  async (path) => {
    const page = await openPage(site, { viewport: { width: 320, height: 640 } })
    await page.goto(path)
    await expectAccessible(page, { thorough: false })
    expect(await page.evaluate(overflowProblems)).toEqual([])
    for (const image of await page.locator('main img').all()) {
      await image.scrollIntoViewIfNeeded()
      await expect.poll(() => image.evaluate((img) => img.naturalWidth)).toBe(1408)
    }
  },
)

test('no mail has the old brand, and the setting still overrides the name', async () => {
  // A site of its own, since the rarer mails need its clock moved on.
  const site = await siteForTest({}, command())
  await causeEveryMail(site)
  const mails = site.postmark.messages.map((mail) => [mail.Tag, JSON.stringify(mail)])
  expect(tracesIn(mails)).toEqual([])
  expect(site.postmark.messages.filter((mail) => !mail.TextBody.includes('Oak & Co'))).toEqual([])

  await site.stop()
  await site.start({ SITE_NAME: 'Lantern' })
  expect((await createClient(site).get('/')).dom.querySelector('title').text).toContain('Lantern')
})
