import { expect, onTestFinished, test } from 'vitest'
import { clientFor } from '../../../dev/harness/accounts'
import { staffClient } from '../../../dev/harness/admin'
import { mailTo, outboxDrained } from '../../../dev/harness/mail'
import { shiftClock, shiftedClockSettings } from '../../../dev/releases/shift-clock'
import { connectedSite, planCustomer } from '../../support/care'
import {
  acceptInvitation,
  addMember,
  auditSite,
  befall,
  deleteAccount,
  mainText,
} from '../../support/customers'
import { siteForTest } from '../../support/use-site'

const [HOUR, DAY] = [3_600_000, 86_400_000]

const faults =
  ({ backdoor = false, editing = true, adminLogin = true, xmlrpc = true }) =>
  (signals) => {
    const items = backdoor ? ['wp-content/uploads/shell.php'] : []
    signals.suspect_files.backdoors = { count: items.length, items }
    signals.settings.file_editing = editing
    signals.accounts.admin_login = adminLogin
    signals.endpoints.xmlrpc = xmlrpc
  }

/** A site whose clock, and the test's, can be set. Its job runs at each start. */
async function siteAt(firstTime) {
  let undo = () => {}
  onTestFinished(() => undo())
  function setClock(time) {
    undo()
    const offset = Date.parse(time) - Date.now()
    undo = shiftClock(offset)
    return shiftedClockSettings(offset)
  }
  const site = await siteForTest({ ...setClock(firstTime), BACKUP_EVERY_HOURS: '0' })

  async function restartAt(time, outcome = 'Summaries are up to date') {
    await site.stop('SIGKILL')
    site.logs.length = 0
    await site.start(setClock(time))
    await expect.poll(() => site.logs.join(), { timeout: 20_000 }).toContain(outcome)
    await outboxDrained(site)
  }
  return { site, restartAt }
}

test('each month under care is kept and mailed once, with the figures of its history', async () => {
  const { site, restartAt } = await siteAt('2027-01-31T12:00Z')
  const keptBy = async ({ organizationId }) =>
    (
      await site.sql(
        'SELECT content FROM summaries WHERE organization_id = ? ORDER BY rowid',
        organizationId,
      )
    ).map(({ content }) => JSON.parse(content))
  const monthsOf = async (customer) => (await keptBy(customer)).map(({ month }) => month)
  const mailOf = ({ email }) => mailTo(site, email).filter(({ Subject }) => /summary/.test(Subject))

  const [owner, leaver, neighbor] = [
    await planCustomer(site),
    await planCustomer(site),
    await planCustomer(site),
  ]
  const [member, quiet] = [await addMember(site, owner), await addMember(site, owner)]
  await site.sql('UPDATE users SET wants_alerts = 0 WHERE id = ?', quiet.id)
  // As after an upgrade: a plan and old reports, but no site on the plan.
  await auditSite(site, neighbor.client, neighbor.email, 'audited.example')
  await site.sql("UPDATE subscriptions SET created_at = '2026-10-15T00:00:00.000+00:00'")

  const main = await connectedSite(site, owner, 'main.example')
  await connectedSite(site, owner, 'unscanned.example')
  await (await connectedSite(site, leaver, 'leaver.example')).scan()
  await befall(site, 'revoke', leaver.subscription)
  await main.scan(faults({}), new Date('2027-01-30T00:00Z'))
  await main.scan(faults({ backdoor: true }), new Date('2027-01-30T06:00Z'))
  await main.scan(faults({ editing: false }), new Date('2027-01-31T00:00Z'))
  await main.scan(faults({ editing: false, adminLogin: false }), new Date('2027-01-31T12:00Z'))
  const found = (await site.sql('SELECT id FROM findings WHERE site_id = ?', main.id)).length
  const mark = (key, columns) =>
    site.sql(`UPDATE findings SET ${columns} WHERE site_id = ? AND key = ?`, main.id, key)
  const noon = "'2027-01-31T12:00:00.000+00:00'"
  await mark('open-registration', `expected_at = ${noon}, expected_reason = '<b>Members</b> join'`)
  await mark('open-registration', "severity = 'high'")
  await mark('backups', `closed_at = ${noon}, content = NULL`)

  // A fix in the next month, which arrives before January is summarized.
  await restartAt('2027-02-01T00:30Z')
  await main.scan(faults({ editing: false, adminLogin: false, xmlrpc: false }))
  expect(await monthsOf(owner)).toEqual([])

  // While its mail cannot be stored, neither is a summary. Others still get theirs.
  await site.sql(`CREATE TRIGGER refuse BEFORE INSERT ON outbox WHEN new.kind = 'monthly-summary'
    AND new.recipient = '${member.email}' BEGIN SELECT raise(ABORT, 'refused'); END`)
  await restartAt('2027-02-01T02:00Z', '"job":"summaries"')
  expect([await monthsOf(owner), mailOf(owner)]).toEqual([[], []])
  expect(await monthsOf(leaver)).toEqual(['2027-01'])
  await site.sql('DROP TRIGGER refuse')

  // The server was down when February and March ended.
  await restartAt('2027-04-10T00:00Z')
  const kept = await keptBy(owner)
  const [january, february, march] = kept
  expect(await monthsOf(owner)).toEqual(['2027-01', '2027-02', '2027-03'])
  expect([await monthsOf(leaver), await monthsOf(neighbor)]).toEqual([['2027-01'], []])

  const open = found - 5
  expect(january.total).toMatchObject({
    ...{ scans: 4, carriedOver: 0, found, fixed: 3, dropped: 1, expected: 1, open },
    timeToFix: { median: DAY, longest: 1.5 * DAY },
  })
  expect(january.severities.critical.timeToFix).toEqual({ median: 18 * HOUR, longest: 18 * HOUR })
  expect(january.sites).toMatchObject([
    { name: 'main.example', scanDays: [30, 31], figures: january.total },
    { name: 'unscanned.example', after: null, entries: [] },
  ])
  // The finding that closed without proof was seen again.
  expect(february.total).toMatchObject({
    scans: 1,
    carriedOver: open + 1,
    found: 1,
    fixed: 1,
    open,
  })
  expect(march.total).toMatchObject({ scans: 0, found: 0, fixed: 0, open, timeToFix: null })

  const [{ TextBody: text }] = mailOf(member)
  expect(text).toContain(`main.example: 4 scans, ${found} found, 3 fixed, ${open} open`)
  expect(text).toMatch(/Not fixed: 1 high marked as expected.*1 expected \(1 urgent\)/s)
  expect(text).toContain('1 site was not scanned')
  expect(text).toContain(`${site.url}/account/summaries/2027-01`)
  for (const { title } of january.sites[0].entries) expect(text).not.toContain(title)

  await site.sql('DELETE FROM sites WHERE id = ?', main.id)
  await restartAt('2027-04-11T00:00Z')
  expect(await keptBy(owner)).toEqual(kept)
  expect([owner, member, quiet, leaver].map((one) => mailOf(one).length)).toEqual([3, 3, 0, 1])

  for (const one of [quiet, leaver, neighbor]) one.client = await clientFor(site, one)
  const staff = await staffClient(site)
  const staffPath = `/admin/customers/${owner.organizationId}/summaries`
  for (const [client, path] of [
    [quiet.client, '/account/summaries'],
    [staff, staffPath],
  ]) {
    expect(mainText(await client.get(path))).toMatch(
      /April 2027 Unfinished.*March.*February.*January/,
    )
    const page = mainText(await client.get(`${path}/2027-01`))
    expect(page).toMatch(/main\.example.*<b>Members<\/b> join.*18 hours/s)
    expect(page).not.toContain('Unfinished')
    expect(mainText(await client.get(`${path}/2027-04`))).toContain('Unfinished')
    for (const month of ['2026-12', '2027-05', '2027-13', 'latest']) {
      expect((await client.get(`${path}/${month}`)).status, month).toBe(404)
    }
  }
  expect((await neighbor.client.get('/account/summaries/2027-01')).status).toBe(404)
  expect((await neighbor.client.get(`${staffPath}/2027-01`)).status).toBe(403)
  const theirs = mainText(await leaver.client.get('/account/summaries/2027-01'))
  expect([theirs.includes('leaver.example'), theirs.includes('main.example')]).toEqual([
    true,
    false,
  ])

  await deleteAccount(leaver)
  expect(await keptBy(leaver)).toEqual([])
}, 120_000)

test('a colleague’s summaries come along when they join, beside the team’s own', async () => {
  const { site, restartAt } = await siteAt('2027-01-31T12:00Z')
  const [owner, former] = [await planCustomer(site), await planCustomer(site)]
  await site.sql("UPDATE subscriptions SET created_at = '2027-01-02T00:00:00.000+00:00'")
  await (await connectedSite(site, owner, 'team.example')).scan()
  await (await connectedSite(site, former, 'former.example')).scan()
  await befall(site, 'revoke', former.subscription)
  await restartAt('2027-02-01T02:00Z')
  const kept = () => site.sql('SELECT id, month, content FROM summaries ORDER BY id')
  const before = await kept()
  expect(before).toHaveLength(2)

  await owner.client.post('/account/team', { email: former.email })
  await acceptInvitation(former)
  await restartAt('2027-02-01T03:00Z')
  expect(await kept()).toEqual(before)

  const { dom } = await former.client.get('/account/summaries')
  const paths = dom.querySelectorAll('main h2 a[href*="2027-01"]').map((a) => a.attributes.href)
  const pages = await Promise.all(paths.map((path) => owner.client.get(path)))
  expect(pages.map((page) => /\w+\.example(?!\.)/.exec(mainText(page))[0])).toEqual([
    expect.stringContaining('team.example'),
    expect.stringContaining('former.example'),
  ])
  expect(paths[0]).toBe('/account/summaries/2027-01')
  expect((await (await planCustomer(site)).client.get(paths[1])).status).toBe(404)
})

test('a colleague’s summary does not stand in for a month of the team’s paused plan', async () => {
  const { site, restartAt } = await siteAt('2027-01-31T12:00Z')
  const [owner, former] = [await planCustomer(site), await planCustomer(site)]
  await connectedSite(site, owner, 'team.example')
  await (await connectedSite(site, former, 'former.example')).scan()
  await befall(site, 'revoke', former.subscription)
  await site.sql("UPDATE subscriptions SET created_at = '2027-01-02T00:00:00.000+00:00'")
  await befall(site, 'pause', owner.subscription)
  await restartAt('2027-02-01T02:00Z')
  const kept = async () =>
    (await site.sql('SELECT content FROM summaries ORDER BY rowid')).map(({ content }) =>
      JSON.parse(content).sites.map(({ name }) => name),
    )
  expect(await kept()).toEqual([['former.example']])

  await owner.client.post('/account/team', { email: former.email })
  await acceptInvitation(former)
  await befall(site, 'resume', owner.subscription)
  const { dom } = await owner.client.get('/account/summaries')
  expect(dom.querySelectorAll('main h2 a[href*="2027-01"]')).toHaveLength(2)
  expect(mainText(await owner.client.get('/account/summaries/2027-01'))).toContain('team.example')
  await restartAt('2027-02-01T03:00Z')
  expect(await kept()).toEqual([['former.example'], ['team.example']])
})
