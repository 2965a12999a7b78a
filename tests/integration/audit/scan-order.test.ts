import { expect, test } from 'vitest'
import { DAY, fromNow, MINUTE } from '~/platform/time'
import { createUser } from '../../../dev/harness/accounts'
import { staffClient } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { linkIn, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { postScan, reportAt, requestAudit, scanWith } from '../../../dev/harness/scans'
import { useSite } from '../../support/use-site'

const site = useSite()

const NEWER = 'A newer scan of this site exists'

async function newHistory() {
  const { email, code } = await requestAudit(site)
  async function send(offset, changes = {}) {
    const scan = { ...scanWith(), scanned_at: fromNow(offset).toISOString(), ...changes }
    const { report_url: url } = await postScan(site, code, scan)
    const { scannedAt, changes: compared } = await reportAt(url)
    const text = async () => (await createClient(site).get(url)).dom.querySelector('main').text
    return { scannedAt, since: compared?.since, text }
  }
  return { email, send }
}

test('a scan that is uploaded late takes its place by scan time, everywhere', async () => {
  const { email, send } = await newHistory()
  const first = await send(-9 * DAY)
  const latest = await send(-DAY, { site_url: 'https://moved.example/' })
  const ours = await send(-2 * DAY)
  const late = await send(-5 * DAY, { site_url: scanWith().site_url.replace('http:', 'https:') })
  const earliest = await send(-20 * DAY, {
    site_url: scanWith().site_url.replace('http:', 'https:'),
  })

  expect([ours.since, late.since, earliest.since]).toEqual([
    first.scannedAt,
    first.scannedAt,
    undefined,
  ])
  expect(await late.text()).toContain(NEWER)
  expect(await ours.text()).not.toContain(NEWER)

  const owner = createClient(site)
  await owner.post('/auth', { email, password: (await createUser(site, { email })).password })
  const staff = await staffClient(site)
  const [{ id, lead_id, organization_id, url }] = await site.sql(
    'SELECT s.* FROM sites s JOIN leads l ON l.id = lead_id WHERE email = ? ORDER BY s.id',
    email,
  )
  expect(url).toBe(scanWith().site_url)

  async function listed(client, path) {
    const links = (await client.get(path)).dom.querySelectorAll('main a[href*="/reports/"]')
    const files = links.map(({ attributes }) => client.get(`${attributes.href}/report.json`))
    return (await Promise.all(files)).map(({ text }) => JSON.parse(text).scannedAt)
  }
  const inOrder = [latest, ours, late, first, earliest].map(({ scannedAt }) => scannedAt)
  expect(await listed(owner, `/account/sites/${id}`)).toEqual(
    inOrder.filter((time) => time !== latest.scannedAt),
  )
  expect(await listed(staff, `/admin/leads/${lead_id}`)).toEqual(inOrder)
  // One for each site, in the sites' order of urgency.
  const latestOfEach = await listed(staff, `/admin/customers/${organization_id}`)
  expect(latestOfEach.sort().reverse()).toEqual(inOrder.slice(0, 2))

  await outboxDrained(site)
  await createClient(site).post('/reports/lost', { email })
  await outboxDrained(site)
  const link = linkIn(await waitForMail(site, email, 'report is ready'), '/reports/')
  expect((await reportAt(link, owner)).scannedAt).toBe(latest.scannedAt)
})

test('someone else’s scan of the same URL is no newer scan', async () => {
  const mine = await (await newHistory()).send(-DAY)
  await (await newHistory()).send(0)
  expect(await mine.text()).not.toContain(NEWER)
})

test.for([0, MINUTE])('a clock that was ahead does not pin its scan (now %i ms)', async (skew) => {
  const { send } = await newHistory()
  const ahead = await send(10 * DAY)
  const corrected = await send(skew)

  expect(corrected.since).toBe(ahead.scannedAt)
  expect(await ahead.text()).toMatch(new RegExp(`${NEWER}.*clock is ahead`))
  expect(await corrected.text()).not.toContain(NEWER)
})

test('scans from one wrong clock keep their own order', async () => {
  const { send } = await newHistory()
  const second = await send(400 * DAY)
  const first = await send(399 * DAY)
  const third = await send(401 * DAY)
  expect([first.since, third.since]).toEqual([undefined, second.scannedAt])
})

test('a scan from the year 0 is the earliest, and the next is compared with it', async () => {
  const { send } = await newHistory()
  const ancient = await send(0, { scanned_at: '0000-01-01T00:00:00+05:00' })
  expect((await send(0)).since).toBe(ancient.scannedAt)
})
