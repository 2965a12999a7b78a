import { describe, expect, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { linkIn, mailTo, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { offerOn, postScan, reportAt, requestAudit, scanWith } from '../../../dev/harness/scans'
import {
  addSite,
  alertsTo,
  callConnection,
  connectedSite,
  connectPlugin,
  planCustomer,
  scheduledScan,
  startTrial,
} from '../../support/care'
import {
  addMember,
  auditSite,
  befall,
  buyPlan,
  changeTeam,
  newCustomer,
} from '../../support/customers'
import { useSite } from '../../support/use-site'

const site = useSite()

const DAY_SECONDS = 86_400

const countOf = async (table, siteId) =>
  (await site.sql(`SELECT count(*) AS count FROM ${table} WHERE site_id = ?`, siteId))[0].count

const rowOf = async (id) => (await site.sql('SELECT * FROM sites WHERE id = ?', id))[0]

/** The code that a paid order's own download holds. */
async function codeOfOrder({ leadId }) {
  const [{ email }] = await site.sql('SELECT email FROM leads WHERE id = ?', leadId)
  const link = linkIn(await waitForMail(site, email, 'Welcome'), '/downloads/')
  return offerOn((await createClient(site).get(link)).dom).code
}

describe('the schedule', () => {
  test.each([
    ['guardian', 28],
    ['sentinel', 7],
    ['fortress', 1],
  ])('on %s the first scan is due at once, and the next in %i days', async (plan, days) => {
    const plugin = await connectedSite(site, await planCustomer(site, plan), 'clinic.example')
    expect(plugin.schedule).toEqual({ every_days: days, next_scan_in: 0, ends_at: null })
    expect(plugin.account_url).toBe(`${site.url}/account/sites/${plugin.id}`)

    const { schedule } = await plugin.scan()
    expect(schedule.next_scan_in).toBeLessThanOrEqual(days * DAY_SECONDS)
    expect(schedule.next_scan_in).toBeGreaterThan((days - 0.1) * DAY_SECONDS)
  })

  test('a free trial has one site, daily, for 7 days from its first connection', async () => {
    const { code, email } = await startTrial(site)
    const plugin = await connectPlugin(site, code, 'https://strangers-choice.example/')
    expect(plugin).toMatchObject({ status: 200, account_url: null, schedule: { every_days: 1 } })
    expect((Date.parse(plugin.schedule.ends_at) - Date.now()) / 1000 / DAY_SECONDS).toBeCloseTo(
      7,
      1,
    )
    expect(await connectPlugin(site, code, 'https://second.example/')).toMatchObject({
      status: 402,
      message: expect.stringContaining('covers one site'),
    })
    const again = await connectPlugin(site, code, plugin.url)
    expect(again.schedule.ends_at).toBe(plugin.schedule.ends_at)

    await again.scan()
    const mail = await waitForMail(site, email, 'The first scan of your site is in')
    expect(JSON.stringify(mail)).not.toContain('strangers-choice')
    expect((await reportAt(linkIn(mail, '/reports/'))).siteUrl).toBe(plugin.url)
  })

  test('a free audit cannot connect, leaves no site behind, and can still scan', async () => {
    const { code } = await requestAudit(site)
    const url = 'https://free-audit.example/'
    expect(await connectPlugin(site, code, url)).toMatchObject({
      status: 402,
      error: 'no_care',
      message: expect.stringContaining('/plans'),
    })
    expect(await site.sql('SELECT id FROM sites WHERE url = ?', url)).toEqual([])
    expect((await postScan(site, code, scheduledScan(url))).status).toBe(201)
  })
})

describe('the plan', () => {
  test('an order’s own plugin adds each site to the plan, up to its limit', async () => {
    const customer = await planCustomer(site, 'guardian')
    const [added, code] = [
      await addSite(site, customer, 'https://a.example/'),
      await codeOfOrder(customer),
    ]
    expect((await connectPlugin(site, code, 'https://www.a.example/')).account_url).toContain(
      added.id,
    )
    for (const host of ['b', 'c']) {
      expect((await connectPlugin(site, code, `https://${host}.example/`)).status).toBe(200)
    }
    expect(await connectPlugin(site, code, 'https://d.example/')).toMatchObject({
      status: 402,
      error: 'over_limit',
      message: expect.stringMatching(/covers 3 sites.*remove another site.*\/account\/sites/),
    })
  })

  test('an order’s plugin neither undoes the team’s disconnection nor doubles a site', async () => {
    const customer = await planCustomer(site)
    const first = await connectPlugin(site, await codeOfOrder(customer), 'https://a.example/')
    await customer.client.post(new URL(first.account_url).pathname, { change: 'disconnect' })
    const second = await connectedSite(site, customer, 'b.example')

    const code = await codeOfOrder(customer)
    for (const [{ url }, words] of [
      [first, 'team disconnected'],
      [second, 'code of its own'],
    ]) {
      const message = expect.stringContaining(words)
      expect(await connectPlugin(site, code, url)).toMatchObject({ status: 401, message })
    }
    const sites = 'SELECT id FROM sites WHERE organization_id = ?'
    expect(await site.sql(sites, customer.organizationId)).toHaveLength(2)
  })

  test('the order’s plugin carries on its contact’s audited site, and nobody else’s', async () => {
    const owner = await newCustomer(site)
    const member = await addMember(site, owner)
    await auditSite(site, owner.client, owner.email, 'mine.example')
    await auditSite(site, member.client, member.email, 'theirs.example')
    const code = await codeOfOrder(await buyPlan(site, owner))

    const reportsOn = async (host) => {
      const { account_url } = await connectPlugin(site, code, `https://${host}/`)
      return countOf('reports', account_url.split('/').at(-1))
    }
    expect([await reportsOn('mine.example'), await reportsOn('theirs.example')]).toEqual([1, 0])
  })

  test('a trial’s site goes on to the plan that is bought after it, and a later trial’s does not', async () => {
    const owner = await newCustomer(site)
    const trialOf = async (url) =>
      connectPlugin(site, (await startTrial(site, { email: owner.email, siteUrl: url })).code, url)
    const trialEnd = async (plugin) => (await plugin.call('check')).schedule.ends_at
    const mine = await trialOf('https://mine.example/')
    await buyPlan(site, owner)
    const strangers = await trialOf('https://strangers.example/')
    const places = () =>
      site.sql(
        'SELECT 1 FROM sites WHERE care_since AND id = ?',
        mine.account_url.split('/').at(-1),
      )
    await expect.poll(places).toHaveLength(1)
    expect([await trialEnd(mine), await trialEnd(strangers)]).toEqual([null, expect.any(String)])
  })

  test('a failed payment keeps the connection, and the end of the plan stops it', async () => {
    const customer = await planCustomer(site)
    const plugin = await connectedSite(site, customer, 'clinic.example')
    await befall(site, 'failPayment', customer.subscription)
    expect((await plugin.scan()).status).toBe(201)

    await befall(site, 'revoke', customer.subscription)
    const refusal = { status: 402, error: 'no_care', message: expect.stringContaining('renew') }
    expect(await plugin.scan()).toMatchObject(refusal)
    expect(await plugin.call('check')).toMatchObject(refusal)
    expect(await countOf('scans', plugin.id)).toBe(1)
  })

  test('a stranger’s request in a member’s name takes no place', async () => {
    const customer = await planCustomer(site)
    const { code } = await requestAudit(site, { email: customer.email })
    expect(await connectPlugin(site, code, 'https://planted.example/')).toMatchObject({
      status: 402,
      message: expect.stringContaining('add this site at'),
    })
  })

  test('once a site’s own code is used, the code of the request that made it is shut out', async () => {
    const customer = await planCustomer(site)
    const url = 'https://clinic.example/'
    const stranger = await createClient(site).submit(
      '/audit',
      auditFields({ email: customer.email }),
    )
    const { code } = offerOn(stranger.dom)
    await postScan(site, code, { ...scanWith(), site_url: url })
    const added = await addSite(site, customer, url)
    const intruder = await connectPlugin(site, code, url)

    await postScan(site, added.code, { ...scanWith(), site_url: url })
    const kinds = (await alertsTo(site, customer.email)).map(({ kind }) => kind)
    expect(kinds).toContain('care-disconnected')
    expect((await intruder.scanByHand()).status).toBe(401)
    const { report_url } = await postScan(site, code, { ...scanWith(), site_url: url })
    expect((await reportAt(report_url, customer.client)).changes).toBeNull()
  })

  test('a member who is removed loses their codes, and the connection carries on', async () => {
    const owner = await planCustomer(site)
    const member = await addMember(site, owner)
    const plugin = await connectedSite(site, { ...owner, ...member }, 'clinic.example')
    await changeTeam(owner, 'remove', member)
    expect((await connectPlugin(site, plugin.code, plugin.url)).status).toBe(401)
    expect((await plugin.scan()).status).toBe(201)
  })
})

describe('copies and moves', () => {
  const STAGING = 'https://staging.clinic.example/'

  test('a copy can neither scan for the live site, nor disconnect or replace it', async () => {
    const plugin = await connectedSite(site, await planCustomer(site), 'clinic.example')
    const answers = [
      await postScan(site, plugin.secret, scheduledScan(STAGING)),
      await plugin.call('check', STAGING),
      await plugin.call('disconnect', STAGING),
      await connectPlugin(site, plugin.code, STAGING),
      await postScan(site, plugin.code, scheduledScan(STAGING)),
    ]
    for (const answer of answers) expect(answer).toMatchObject({ status: 409, error: 'other_site' })
    expect(await countOf('scans', plugin.id)).toBe(0)
    expect((await plugin.scan()).status).toBe(201)
    expect((await rowOf(plugin.id)).url).toBe(plugin.url)
  })

  test('HTTPS and www are the same site', async () => {
    const customer = await planCustomer(site)
    const { id, code } = await addSite(site, customer, 'http://clinic.example/')
    const plugin = await connectPlugin(site, code, 'http://clinic.example/')
    await plugin.scan()
    const moved = 'https://www.clinic.example/'
    expect((await plugin.call('move', moved)).status).toBe(200)
    expect((await postScan(site, plugin.secret, scheduledScan(moved))).status).toBe(201)
    expect([(await rowOf(id)).url, await countOf('scans', id)]).toEqual([moved, 2])
  })

  test('a new domain waits for the team, who are asked once for each address', async () => {
    const customer = await planCustomer(site)
    const plugin = await connectedSite(site, customer, 'clinic.example')
    await connectPlugin(site, plugin.code, STAGING)
    const moved = 'https://new-name.example/'
    for (const action of ['move', 'move', 'check']) {
      expect(await plugin.call(action, moved)).toMatchObject({
        status: 409,
        error: 'move_pending',
        message: expect.stringContaining(plugin.account_url),
      })
    }
    await connectPlugin(site, plugin.code, STAGING)
    const asked = { kind: 'care-move', subject: 'Has clinic.example moved?' }
    expect(await alertsTo(site, customer.email)).toEqual([asked, asked])
    expect(await rowOf(plugin.id)).toMatchObject({ url: plugin.url, moving_to: moved })
  })

  test('a site that was added without its folder gets it from its first plugin', async () => {
    const { id, code } = await addSite(site, await planCustomer(site), 'https://clinic.example/')
    expect((await connectPlugin(site, code, 'https://clinic.example/blog/')).status).toBe(200)
    expect((await rowOf(id)).url).toBe('https://clinic.example/blog/')
    expect((await connectPlugin(site, code, 'https://clinic.example/copy/')).status).toBe(409)
  })
})

test('disconnecting deletes the software list, tells the team once, and can be undone', async () => {
  const customer = await planCustomer(site)
  const plugin = await connectedSite(site, customer, 'clinic.example')
  await plugin.scan()
  expect(await countOf('software_lists', plugin.id)).toBe(1)

  expect(await plugin.call('disconnect')).toEqual({ status: 200 })
  expect(await plugin.call('disconnect')).toEqual({ status: 200 })
  expect(await countOf('software_lists', plugin.id)).toBe(0)
  expect(await plugin.scan()).toMatchObject({ status: 401, error: 'disconnected' })
  expect((await alertsTo(site, customer.email)).map(({ kind }) => kind)).toEqual([
    'care-first-report',
    'care-disconnected',
  ])

  const again = await connectPlugin(site, plugin.code, plugin.url)
  expect(await again.scan()).toMatchObject({ status: 201, is_changed: false })
  expect(await countOf('software_lists', plugin.id)).toBe(1)
})

test('a plugin that never connects scans with a site’s code, and no software list is kept', async () => {
  const customer = await planCustomer(site)
  const url = 'https://clinic.example/'
  const { id, code } = await addSite(site, customer, url)
  const answer = await postScan(site, code, {
    ...scanWith(),
    site_url: url,
  })
  expect(Object.keys(answer)).toEqual(['status', 'report_url'])
  expect((await reportAt(answer.report_url, customer.client)).siteUrl).toBe(url)
  expect(await countOf('software_lists', id)).toBe(0)
  await outboxDrained(site)
  expect(mailTo(site, customer.email).at(-1).Subject).toContain('first report on clinic.example')
})

test('a call that cannot be used is told why', async () => {
  const plugin = await connectedSite(site, await planCustomer(site), 'clinic.example')
  const cases = [
    [[plugin.secret, 'explode', plugin.url], 422, 'field action'],
    [[plugin.secret, 'check', 'javascript:alert(1)'], 422, 'field site_url'],
    [[plugin.secret, 'connect', plugin.url], 401, 'needs a pairing code'],
    [[plugin.code, 'check', plugin.url], 401, 'needs the connection’s secret'],
    [['c-0', 'check', plugin.url], 401, 'no longer know this connection'],
  ]
  for (const [call, status, words] of cases) {
    const message = expect.stringContaining(words)
    expect(await callConnection(site, ...call)).toMatchObject({ status, message })
  }
  const headers = { Authorization: `Bearer ${plugin.secret}` }
  const cut = await createClient(site).send('/api/connection', {
    method: 'POST',
    headers,
    body: '{"ac',
  })
  expect(cut.status).toBe(400)
})
