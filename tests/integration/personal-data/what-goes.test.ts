import { beforeAll, expect, onTestFinished, test } from 'vitest'
import {
  databaseFiles,
  erase,
  privacyPage,
  sendLead,
  staffClient,
  tablesHolding,
} from '../../../dev/harness/admin'
import { noticeIn } from '../../../dev/harness/billing'
import { contactFields } from '../../../dev/harness/forms'
import { outboxDrained } from '../../../dev/harness/mail'
import { connectedSite, planCustomer, withBackdoors } from '../../support/care'
import {
  addMember,
  befall,
  deleteAccount,
  downloadOf,
  mainText,
  newCustomer,
  orderPlan,
  startPaying,
} from '../../support/customers'
import { siteForTest, useSite } from '../../support/use-site'

const site = useSite(({ slack }) => slack.settings)
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

const exportOf = async (path) => JSON.parse((await staff.get(path)).text)

/** A sole owner with a site that was added in the account, and that the firm was alerted to. */
async function ownerOfSite(host) {
  const owner = await planCustomer(site)
  const plugin = await connectedSite(site, owner, host)
  await plugin.scan(withBackdoors())
  await plugin.call('disconnect')
  await outboxDrained(site)
  return owner
}

const toFirmAbout = (host) =>
  site.sql(
    'SELECT DISTINCT channel FROM outbox WHERE notification_id NOT NULL AND instr(subject, ?) ORDER BY 1',
    host,
  )

test.each([
  ['staff erase', 'one', ({ email }) => erase(staff, email)],
  ['they delete', 'two', deleteAccount],
])(
  'when %s a sole owner’s account, the firm’s alerts and events go, and another customer’s stay',
  async (_, name, remove) => {
    const [host, otherHost] = [`${name}-gone.example`, `${name}-kept.example`]
    const owner = await ownerOfSite(host)
    await ownerOfSite(otherHost)
    await befall(site, 'revoke', owner.subscription)
    const both = [{ channel: 'email' }, { channel: 'webhook' }]
    expect(await toFirmAbout(host)).toEqual(both)

    expect(noticeIn(await remove(owner))).toMatch(/Address erased|Account deleted/)
    for (const trace of [host, owner.email, owner.organizationId, owner.id]) {
      expect(await tablesHolding(site, trace), trace).toEqual([])
    }
    expect(await toFirmAbout(otherHost)).toEqual(both)
  },
)

test('a site that was added in the account is exported while an erasure would delete it', async () => {
  const owner = await ownerOfSite('added.example')
  await site.sql(
    `INSERT INTO summaries (id, organization_id, month, content) VALUES ('s', ?, '2026-01', '{"scans":93}')`,
    owner.organizationId,
  )
  const expected = {
    sites: [
      {
        url: 'https://added.example/',
        connection: { endedBy: 'site' },
        scans: [{ isScheduled: true }],
        findings: expect.arrayContaining([expect.objectContaining({ title: expect.any(String) })]),
        reports: [{ content: { siteUrl: expect.stringContaining('added.example') } }],
      },
    ],
    summaries: [{ month: '2026-01', content: { scans: 93 } }],
  }
  const exported = await exportOf(privacyPage(owner.email, 'export'))
  expect(exported).toMatchObject(expected)
  expect(await downloadOf(owner)).toMatchObject(expected)
  const [{ secret_hash }] = await site.sql(
    'SELECT secret_hash FROM connections WHERE site_id = ?',
    exported.sites[0].id,
  )
  expect(JSON.stringify(exported)).not.toContain(secret_hash)
  expect(mainText(await staff.get(privacyPage(owner.email)))).toContain(
    'Sites, with their reports1',
  )

  await addMember(site, owner)
  expect(await downloadOf(owner)).toMatchObject({ sites: [], summaries: [] })
})

test('unsent mail to someone else that holds their email goes, and sent mail stays', async () => {
  const owner = await newCustomer(site)
  const [first] = [await addMember(site, owner), await outboxDrained(site)]
  await site.sql(`CREATE TRIGGER delay AFTER INSERT ON outbox
    BEGIN UPDATE outbox SET status = 'failed' WHERE id = new.id; END`)
  const second = await addMember(site, owner)
  await site.sql('DROP TRIGGER delay')
  expect(JSON.stringify(await downloadOf(second))).not.toContain(owner.email)

  for (const member of [first, second]) await deleteAccount(member)
  expect(await site.sql('SELECT status FROM outbox WHERE recipient = ?', owner.email)).toEqual([
    { status: 'sent' },
  ])
})

test('checkouts and the times of account changes are exported, and go or are said to stay', async () => {
  const buyer = await newCustomer(site, { totp: true })
  const { checkout } = await startPaying(site, buyer, await orderPlan(site, buyer))
  await site.sql('UPDATE users SET wants_alerts = 0 WHERE id = ?', buyer.id)
  await site.sql("INSERT INTO recovery_codes VALUES ('hash', ?)", buyer.id)

  const exported = await downloadOf(buyer)
  expect(exported).toMatchObject({
    organization: { checkouts: [{ id: checkout.id, hasTrial: false, reversalReason: null }] },
    accountChanges: ['alertsOff', 'secondFactor'].map((kind) => ({
      kind,
      changedAt: expect.stringMatching(/^20\d\d-/),
    })),
  })
  expect(JSON.stringify(exported)).not.toContain(checkout.url)
  expect(mainText(await staff.get(privacyPage(buyer.email)))).toContain('their open checkout')

  await erase(staff, buyer.email)
  for (const trace of [buyer.id, buyer.email, checkout.url])
    expect(await tablesHolding(site, trace), trace).toEqual([])
  expect(await tablesHolding(site, checkout.id)).toEqual(['checkouts'])
})

test('an export has no error of a mail to the firm, which can quote its private address', async () => {
  const fields = contactFields()
  const id = await sendLead(site, '/contact', fields)
  await outboxDrained(site)
  await site.sql(
    "UPDATE outbox SET last_error = 'Inactive: boss@home.example' WHERE lead_id = ?",
    id,
  )
  const { mail } = await exportOf(privacyPage(fields.email, 'export'))
  expect(mail.map(({ lastError }) => lastError)).toEqual([null, null])
})

test('a caller with no email is found by name or number, exported and erased', async () => {
  const call = (fields) => staff.post('/admin/phone-lead', fields)
  const { location } = await call({
    name: 'Ada Nomail',
    phone: '+1 (207) 555-0199',
    note: 'Wants a quote',
  })
  await call({ name: 'Bo Stays', phone: '555 0100', note: 'Rang twice' })
  const callersFor = async (q) =>
    (await staff.get(`/admin/personal-data?q=${q}`)).dom.querySelectorAll('#callers a.btn')
  expect(await callersFor('2075550199')).toHaveLength(1)
  const [link] = await callersFor('nomail')
  const path = link.getAttribute('href')
  expect((await staff.get(location)).text).toContain(path)

  expect(await exportOf(path)).toMatchObject({
    account: null,
    requests: [
      {
        details: { name: 'Ada Nomail', phone: '+1 (207) 555-0199' },
        history: expect.arrayContaining([expect.objectContaining({ text: 'Wants a quote' })]),
      },
    ],
  })
  await staff.post(`${location}/erase`)
  expect(await tablesHolding(site, 'Nomail')).toEqual([])
  expect(await callersFor('stays')).toHaveLength(1)
})

test.each([
  ['once it has finished', false],
  ['after a crash', true],
])('an erasure while a backup reads leaves the write-ahead log %s', async (_, crashes) => {
  const site = await siteForTest({ BACKUP_EVERY_HOURS: '0' })
  const staff = await staffClient(site)
  const fields = contactFields()
  await sendLead(site, '/contact', fields)
  const isInFiles = async () => (await databaseFiles(site)).includes(fields.email)

  // It stays open, since SQLite empties the log by itself when the last connection closes.
  const backup = site.openDatabase()
  const reading = await backup.transaction('read')
  onTestFinished(() => reading.close())
  await reading.execute('SELECT count(*) FROM leads')
  expect(noticeIn(await erase(staff, fields.email))).toContain('1 lead')
  expect(await isInFiles()).toBe(true)

  if (crashes) await site.stop('SIGKILL')
  await reading.execute('COMMIT')
  if (crashes) await site.start()
  await expect.poll(isInFiles, { timeout: 30_000, interval: 250 }).toBe(false)
})
