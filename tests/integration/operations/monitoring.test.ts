import { randomUUID } from 'node:crypto'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { httpsSettings } from '../../../dev/harness/https-settings'
import { outboxDrained } from '../../../dev/harness/mail'
import { startPolar } from '../../../dev/stand-ins/polar'
import { siteForTest, useSite } from '../../support/use-site'

const METRICS_TOKEN = 'a-token-for-the-scraper'
const site = useSite({ METRICS_TOKEN })

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString()

describe('/metrics', () => {
  const scrape = (on = site, token = METRICS_TOKEN) =>
    createClient(on).get('/metrics', { authorization: `Bearer ${token}` })
  async function value(series: string, on = site) {
    const line = (await scrape(on)).text.split('\n').find((one) => one.startsWith(`${series} `))
    return Number(line?.slice(series.length))
  }

  test('needs the token', async () => {
    expect((await createClient(site).get('/metrics')).status).toBe(401)
    expect((await scrape(site, 'another-token-altogether')).status).toBe(401)
    expect((await scrape()).headers.get('content-type')).toContain('version=0.0.4')
  })

  test('counts requests and forms, under labels that a visitor cannot choose', async () => {
    const own = await siteForTest({ METRICS_TOKEN })
    const visitor = createClient(own)
    for (const path of ['/', '/', '/made-up', '/also/made-up', '/privacy/made-up?made-up']) {
      await visitor.get(path)
    }
    await visitor.post('/contact', contactFields())
    await visitor.post('/contact', contactFields({ email: 'made-up' }))

    const requests = (labels: string) => value(`rampart_requests_total{${labels}}`, own)
    expect(await requests('section="/",method="GET",status="200"')).toBe(2)
    expect(await requests('section="other",method="GET",status="404"')).toBe(2)
    expect(await value('rampart_request_duration_seconds_count{section="/contact"}', own)).toBe(2)
    for (const outcome of ['accepted', 'rejected']) {
      expect(
        await value(`rampart_submissions_total{form="contact",outcome="${outcome}"}`, own),
      ).toBe(1)
    }
    expect((await scrape(own)).text).not.toContain('made-up')
  })

  test('gives the age of the oldest waiting mail', async () => {
    await outboxDrained(site)
    expect(await value('rampart_mail_oldest_waiting_seconds')).toBe(0)
    site.postmark.fault = 'error'
    onTestFinished(async () => {
      site.postmark.fault = null
      await outboxDrained(site)
    })
    await createClient(site).post('/contact', contactFields())
    await site.sql("UPDATE outbox SET created_at = ? WHERE status = 'waiting'", inDays(-1))
    expect(await value('rampart_mail_oldest_waiting_seconds')).toBeGreaterThanOrEqual(86_400)
    expect(await value('rampart_mail_waiting')).toBe(1)
    expect((await site.run(['doctor'])).stdout).toMatch(/FAIL +Outbox: 1 waiting/)
  })
})

describe('rampart doctor', () => {
  const live = httpsSettings()

  test('passes a site that is set up, without sending mail', async () => {
    const sent = site.postmark.requests
    const { code, stdout } = await site.run(['doctor'], live)
    expect(stdout).not.toContain('FAIL')
    expect(code).toBe(0)
    for (const title of ['Database', 'Data key', 'Backups', 'Postmark', 'Polar']) {
      expect(stdout).toMatch(new RegExp(`ok +${title}:`))
    }
    expect(site.postmark.requests).toBe(sent)
  })

  test('names every problem in one run, and no secret', async () => {
    await site.sql("INSERT INTO users (id, email, totp_seed) VALUES ('x', 'x@example.com', 'junk')")
    onTestFinished(() => site.sql("DELETE FROM users WHERE id = 'x'"))
    const { code, stdout } = await site.run(['doctor'], {
      ...live,
      TRUST_PROXY: '0',
      CONTACT_EMAIL: '',
      POSTMARK_SERVER_TOKEN: 'wrong-secret',
      POLAR_ACCESS_TOKEN: 'wrong-secret',
      BACKUP_DIR: `${site.dataDir}/app.db/backups`,
    })
    expect(code).toBe(1)
    expect(stdout.match(/(?<=FAIL +)\w[^:]+/g)).toEqual([
      'Contact address',
      'Proxy',
      'Data key',
      'Backups',
      'Postmark',
      'Polar',
    ])
    expect(stdout).not.toContain('wrong-secret')
    expect(stdout).toContain('Polar: Polar refused POLAR_ACCESS_TOKEN\n')
  })

  /** A stand-in for one test to change, and what the command then says of it. */
  async function ownPolar() {
    const polar = await startPolar(site.url)
    onTestFinished(polar.close)
    async function diagnose() {
      const { code, stdout } = await site.run(['doctor'], { ...live, ...polar.settings })
      const [, level, text = ''] = /(\w+) +Polar: (.*)/.exec(stdout) ?? []
      return { code, level, findings: text.split(/; |\. /) }
    }
    return { products: polar.products, scopes: polar.options.scopes, diagnose }
  }

  test("fails on each fault in Polar's products, and names the missing scopes", async () => {
    const { products, scopes, diagnose } = await ownPolar()
    products.POLAR_PRODUCT_GUARDIAN.visibility = 'draft'
    products.POLAR_PRODUCT_GUARDIAN.prices[0].price_amount = 150_00
    products.POLAR_PRODUCT_SENTINEL.prices[0].price_currency = 'eur'
    products.POLAR_PRODUCT_FORTRESS.prices[0].amount_type = 'custom'
    products.POLAR_PRODUCT_FORTRESS.visibility = 'public'
    const { prices } = products.POLAR_PRODUCT_ENTERPRISE
    prices.push({ ...prices[0] })
    products.POLAR_PRODUCT_ENTERPRISE_ACCESSIBILITY.prices[0].price_amount = 400_00
    scopes.delete('subscriptions:read')
    scopes.delete('subscriptions:write')
    scopes.delete('orders:read')

    const notFixed = 'names a product that does not have one fixed price in US dollars'
    expect(await diagnose()).toEqual({
      code: 1,
      level: 'FAIL',
      findings: [
        'POLAR_PRODUCT_GUARDIAN names a draft product, which cannot be bought',
        'POLAR_PRODUCT_GUARDIAN names a product that costs $150, not $1,500',
        `POLAR_PRODUCT_SENTINEL ${notFixed}`,
        `POLAR_PRODUCT_FORTRESS ${notFixed}`,
        `POLAR_PRODUCT_ENTERPRISE ${notFixed}`,
        'POLAR_PRODUCT_ENTERPRISE_ACCESSIBILITY names a product that costs $400, not $694 or $697',
        'POLAR_ACCESS_TOKEN lacks the subscriptions:read scope',
        'POLAR_ACCESS_TOKEN lacks the orders:read scope',
        expect.stringContaining('Note: Make POLAR_PRODUCT_FORTRESS private'),
      ],
    })
  })

  test('only notes a public product and tax inside a price, with no scope to write', async () => {
    const { products, scopes, diagnose } = await ownPolar()
    products.POLAR_PRODUCT_ENTERPRISE.visibility = 'public'
    products.POLAR_PRODUCT_GUARDIAN.prices[0].tax_behavior = 'location'
    products.POLAR_PRODUCT_SENTINEL.prices[0].tax_behavior = 'inclusive'
    // None of these is worth a word: an unknown default, an old price and the offer's total.
    const { prices } = products.POLAR_PRODUCT_FORTRESS
    prices[0].tax_behavior = null
    prices.push({ ...prices[0], price_amount: 1_00, is_archived: true })
    products.POLAR_PRODUCT_ENTERPRISE_ACCESSIBILITY.prices[0].price_amount = 694_00
    scopes.delete('checkouts:write')
    scopes.delete('customer_sessions:write')

    expect(await diagnose()).toEqual({
      code: 0,
      level: 'note',
      findings: [
        expect.stringMatching(/^Make POLAR_PRODUCT_ENTERPRISE private: .* \$4,000 to \$297$/),
        expect.stringContaining('of POLAR_PRODUCT_GUARDIAN, POLAR_PRODUCT_SENTINEL tax-exclusive'),
      ],
    })
  })
})

test('the purge deletes what is past its retention period, and nothing else', async () => {
  const site = await siteForTest()
  await createClient(site).post('/contact', contactFields())
  await site.stop()
  const lead = String((await site.sql('SELECT id FROM leads'))[0]?.id)
  await site.sql("INSERT INTO users (id, email) VALUES ('pat', 'pat@example.com')")
  const session = (id: string, days: number) =>
    site.sql(
      "INSERT INTO sessions (id, token_hash, user_id, expires_at) VALUES (?1, ?1, 'pat', ?2)",
      id,
      inDays(days),
    )
  const token = (hash: string, leadId: string | null, days: number) =>
    site.sql(
      "INSERT INTO tokens (hash, purpose, lead_id, expires_at) VALUES (?, 'any', ?, ?)",
      hash,
      leadId,
      inDays(days),
    )
  const mail = (kind: string, leadId: string | null, status: string, days: number) =>
    site.sql(
      "INSERT INTO outbox (id, kind, lead_id, recipient, subject, status, created_at) VALUES (?, ?, ?, 'old@example.com', 'Old', ?, ?)",
      ...[randomUUID(), kind, leadId, status, inDays(days)],
    )
  await session('live', 0.01)
  await site.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
     INSERT INTO sessions (id, token_hash, user_id, expires_at) SELECT i, i, 'pat', ? FROM n`,
    inDays(-0.01),
  )
  await token('recent sign-in link', null, -6)
  await token('old sign-in link', null, -8)
  await token('expired report link', lead, -700)
  await token('ancient report link', lead, -731)
  await mail('of a lead', lead, 'sent', -400)
  await mail('recent', null, 'sent', -89)
  await mail('old', null, 'sent', -91)
  for (const status of ['held', 'failed', 'expired', 'dismissed'])
    await mail(status, null, status, -91)
  await mail('recently held', null, 'held', -89)
  await mail('unsent', null, 'waiting', -91)

  await site.start({ POSTMARK_SERVER_TOKEN: '' })
  await expect.poll(() => site.logs.join()).toContain('Purged')
  const column = async (query: string) => (await site.sql(query)).flatMap(Object.values).sort()
  expect(await column('SELECT id FROM sessions')).toEqual(['live'])
  expect(await column("SELECT hash FROM tokens WHERE purpose = 'any'")).toEqual([
    'expired report link',
    'recent sign-in link',
  ])
  expect(await column("SELECT kind FROM outbox WHERE subject = 'Old'")).toEqual([
    'of a lead',
    'recent',
    'recently held',
    'unsent',
  ])
})

test('without a token there is no /metrics', async () => {
  const site = await siteForTest()
  expect((await createClient(site).get('/metrics', { authorization: 'Bearer ' })).status).toBe(404)
})
