import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { clientFor, createUser } from '../../../dev/harness/accounts'
import { valueIn } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { prospectFields } from '../../../dev/harness/forms'
import { waitForMail } from '../../../dev/harness/mail'
import { offerOn } from '../../../dev/harness/scans'
import { feedRecord } from '../../../dev/harness/wordfence-feed'
import {
  addSite,
  alertsTo,
  callConnection,
  connectedSite,
  connectPlugin,
  planCustomer,
  startTrial,
  withBackdoors,
} from '../../support/care'
import { addMember, auditSite, befall, mainText, newCustomer } from '../../support/customers'
import { feedMatched } from '../../support/feed-matched'
import { logsSoFar, useSite } from '../../support/use-site'
import { loadRecords } from '../../support/vulnerable-sites'

const site = useSite()

const SITES = '/account/sites'
const SHELL = 'wp-content/uploads/shell.php'

const pageOf = ({ client }, { id }) => client.get(`${SITES}/${id}`)
const change = ({ client }, { id }, change, more = {}) =>
  client.submit(`${SITES}/${id}`, { change, ...more })
const textOf = (page, selector) => page.dom.querySelector(selector)?.text ?? ''
const textsOf = (page, selector) => page.dom.querySelectorAll(selector).map(({ text }) => text)
const noticeOf = (page) => textOf(page, '[data-notice]')

const DISCONNECTED = 'clinic.example was disconnected'

const countOf = async (table, { id }) =>
  (await site.sql(`SELECT count(*) AS count FROM ${table} WHERE site_id = ?`, id))[0].count

const DAYS = 'WITH RECURSIVE days(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM days WHERE n < ?)'

/** One a day before the site's only scan. `score` is SQL, in which `n` counts the days back. */
const addEarlierScans = ({ id }, days, score) =>
  site.sql(
    `${DAYS} INSERT INTO scans (id, site_id, report_id, scanned_at, created_at, grade, score)
     SELECT id || n, site_id, id, strftime('%Y-%m-%dT%H:%M:%f+00:00', scanned_at, -n || ' days'),
       created_at, grade, ${score} FROM scans, days WHERE site_id = ?`,
    ...[days, id],
  )

/** The form that marks the finding of a backdoor, as it stands now. */
async function markForm(client, { id }, base = SITES) {
  const [finding] = await site.sql(
    'SELECT id FROM findings WHERE site_id = ? AND content LIKE ?',
    ...[id, `%${SHELL}%`],
  )
  const path = `${base}/${id}/findings/${finding.id}`
  const evidenceVersion = valueIn(await client.get(path), 'evidenceVersion')
  return { ...finding, path, send: (reason) => client.submit(path, { reason, evidenceVersion }) }
}

describe('the list', () => {
  test('has the worst first, with each site’s state, trend and next scan', async () => {
    const owner = await planCustomer(site, 'sentinel')
    const { HtmlBody } = await waitForMail(site, owner.email, `${site.url}${SITES}`)
    expect(HtmlBody.match(/(?<=inline-block[^>]*>)[^<]+/g)).toEqual(['Add your sites'])
    expect(mainText(await owner.client.get(SITES))).toContain('No sites yet')

    await addSite(site, owner, 'a-waiting.example')
    const mended = await connectedSite(site, owner, 'b-mended.example')
    await mended.scan(withBackdoors())
    const hacked = await connectedSite(site, owner, 'c-hacked.example')
    await hacked.scan(withBackdoors(SHELL))
    await site.sql('UPDATE scans SET score = 50 WHERE site_id IN (?, ?)', mended.id, hacked.id)
    await addEarlierScans(hacked, 3, 'score + n')
    await addEarlierScans(mended, 45, 'score - n')
    await site.sql(
      "UPDATE connections SET last_seen_at = '2020-01-01T00:00:00.000+00:00' WHERE site_id = ?",
      hacked.id,
    )

    const list = await owner.client.get(SITES)
    const order = ['c-hacked.example', 'b-mended.example', 'a-waiting.example']
    expect(textsOf(list, 'main h3')).toEqual(order)
    expect(textsOf(list, 'main li:has(h3)')).toEqual([
      expect.stringMatching(/Gone silent.*January 1, 2020.*\d critical.*Down 3 points/),
      expect.stringMatching(/Connected.*Up 30 points.*Next scan\w+ \d+, \d{4}/),
      expect.stringMatching(/Not connected yet.*Findings unknown.*Once it is connected/),
    ])
    expect(textOf(list, '#add')).toContain('3 of 5 sites used')
    const account = await owner.client.get('/account')
    expect(textsOf(account, '#sites h3')).toEqual(order)
    expect(textsOf(account, 'main .btn-primary')).toEqual(['Manage Your Sites'])
    const page = await pageOf(owner, hacked)
    for (const one of [list, account, page])
      expect(textOf(one, `a[href="${SITES}/${hacked.id}#findings"]`)).toMatch(/\d critical/)
    expect(mainText(page)).toMatch(/findings are open\. \d+ are urgent\..*History/s)
    expect(textOf(page, `a[href="/contact?site=${hacked.id}"]`)).toContain('Contact us')

    await befall(site, 'revoke', owner.subscription)
    expect(textOf(await pageOf(owner, mended), '#status')).toMatch(/Plan ended.*None scheduled/)
  })

  test('adds sites up to the limit, each once, and says why it refuses', async () => {
    const add = ({ client }, url) => client.post(SITES, { url })
    expect(noticeOf(await add(await newCustomer(site), 'a.example'))).toContain(
      'No plan is running',
    )

    const owner = await planCustomer(site, 'guardian')
    expect(noticeOf(await add(owner, 'not a url'))).toContain('valid website URL')
    const first = await addSite(site, owner, 'https://one.example/wp-admin/plugins.php?s=1')
    for (const ending of ['', '.', '/index.php', '//wp-login.php?a=1', '/WP-Admin/index.php'])
      expect((await addSite(site, owner, `http://www.one.example${ending}`)).id).toBe(first.id)
    expect(noticeOf(await change(owner, first, 'disconnect'))).toContain('Nothing was changed')
    await addSite(site, owner, 'two.example')
    const racing = await Promise.all(
      ['three.example', 'four.example'].map((url) => add(owner, url)),
    )
    expect(racing.map(({ status }) => status).sort()).toEqual([303, 409])
    const refused = racing.find(({ status }) => status === 409)
    expect(noticeOf(refused)).toContain('Your plan is full')
    expect(valueIn(refused, 'url')).toMatch(/three|four/)

    await change(owner, first, 'remove')
    expect((await connectPlugin(site, first.code, 'https://one.example/')).status).toBe(401)
    await addSite(site, owner, 'five.example')
    expect(noticeOf(await change(owner, first, 'put-on-plan'))).toContain('Your plan is full')
  })

  test('lets a member turn their alerts off, and not an owner', async () => {
    const owner = await planCustomer(site)
    const member = await addMember(site, owner)
    const turn = ({ client }, alerts) => client.submit(SITES, { alerts })
    expect(textOf(await turn(member, 'off'), '#alerts')).toContain('Turn My Alerts On')
    expect(noticeOf(await turn(owner, 'off'))).toContain('An owner always gets alerts')
    const plugin = await connectedSite(site, member, 'clinic.example')
    await plugin.scan(withBackdoors())
    expect(await alertsTo(site, member.email)).toEqual([])
    await turn(member, 'on')
    await plugin.scan(withBackdoors(SHELL))
    expect(await alertsTo(site, member.email)).toHaveLength(1)
    expect(await alertsTo(site, owner.email)).toHaveLength(2)
  })

  test('tells apart two sites of one name', async () => {
    const { client, email } = await newCustomer(site)
    for (const company of ['Clinic', 'Clinic, Inc.'])
      await auditSite(site, client, email, 'clinic.example', { company })
    const names = textsOf(await client.get(SITES), 'main h3')
    expect(names).toEqual(['clinic.example', 'clinic.example (2)'])
  })

  const askForTrial = ({ client, email }) =>
    client.submit('/free-trial?stage=contact', prospectFields({ email }))

  test('offers a trial’s site a place on a running plan, but not a second one', async () => {
    const owner = await planCustomer(site)
    const { code } = offerOn((await askForTrial(owner)).dom)
    const { account_url } = await connectPlugin(site, code, 'https://trial.example/')
    const trial = { id: account_url.split('/').at(-1) }
    expect(mainText(await owner.client.get(SITES))).toContain('Put it on the plan to keep')
    expect(textOf(await pageOf(owner, trial), '#status button')).toBe('Put on the Plan')
    const { id } = await addSite(site, owner, 'other.example')
    await site.sql("UPDATE sites SET url = 'https://trial.example/' WHERE id = ?", id)
    expect(noticeOf(await change(owner, trial, 'put-on-plan'))).toContain('count twice')
  })

  test('says when a free trial ends, and that it has', async () => {
    const user = await newCustomer(site)
    await askForTrial(user)
    const waiting = await user.client.get(SITES)
    expect(mainText(waiting)).not.toContain('No sites yet')
    await connectPlugin(site, offerOn(waiting.dom).code, 'https://trial.example/')
    const started = mainText(await user.client.get(SITES))
    expect(started).toContain('On a free trial')
    expect(started).not.toMatch(/Start your free trial|a summary each month/)
    await site.sql(
      "UPDATE leads SET trial_ends_at = '2020-01-08T00:00:00.000+00:00' WHERE email = ?",
      user.email,
    )
    expect(mainText(await user.client.get(SITES))).toMatch(/Free trial ended.*January 8, 2020/)
  })
})

describe('a site’s page', () => {
  test('is nothing to another organization, and only an owner removes or deletes', async () => {
    const [owner, other] = [await planCustomer(site), await planCustomer(site)]
    const member = await addMember(site, owner)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    await plugin.scan(withBackdoors(SHELL))
    const form = await markForm(owner.client, plugin)
    await form.send('Ours')
    const theirs = await addSite(site, other, 'clinic.example')

    const tries = [await pageOf(other, plugin), await other.client.get(form.path)]
    for (const name of ['plugin-link', 'disconnect', 'remove', 'delete'])
      tries.push(await change(other, plugin, name, { understood: 'on' }))
    for (const path of [form.path, form.path.replace(plugin.id, theirs.id)])
      tries.push(await other.client.post(path, { reason: 'Theirs' }))
    expect(tries.map(({ status }) => status)).toEqual(tries.map(() => 404))
    await change(other, theirs, 'unmark', { finding: form.id })

    const seen = await pageOf(member, plugin)
    expect(textOf(seen, '#expected')).toContain('Ours')
    expect(textOf(seen, '#manage')).not.toMatch(/Remove Site|Delete Site/)
    for (const name of ['remove', 'delete'])
      expect((await change(member, plugin, name, { understood: 'on' })).status).toBe(403)
    expect(await countOf('software_lists', plugin)).toBe(1)

    await change(owner, plugin, 'remove')
    expect(noticeOf(await change(owner, plugin, 'remove'))).toContain('Nothing was changed')
    const { TextBody } = await waitForMail(site, member.email, DISCONNECTED)
    expect(TextBody).toContain(`${owner.email} removed it from the plan`)
    expect(await countOf('software_lists', plugin)).toBe(0)
    expect(await countOf('reports', plugin)).toBe(1)
    expect(await plugin.call('check')).toMatchObject({ status: 401, error: 'disconnected' })
    expect(textOf(await change(member, plugin, 'put-on-plan'), '#status')).toContain('Disconnected')

    expect(noticeOf(await change(owner, plugin, 'delete'))).toContain('tick the box')
    const postId = valueIn(await pageOf(owner, plugin), 'postId')
    for (let sent = 0; sent < 2; sent++) {
      const deleted = await change(owner, plugin, 'delete', { understood: 'on', postId })
      expect(mainText(deleted)).toContain('No sites yet')
    }
    for (const table of ['reports', 'scans', 'findings', 'connections', 'tokens'])
      expect(await countOf(table, plugin), table).toBe(0)
    const subjects = (await alertsTo(site, member.email)).map(({ subject }) => subject)
    expect(subjects.filter((subject) => subject === DISCONNECTED)).toHaveLength(1)
  })

  test('tells of a connected site’s deletion, with no link to its page', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'deleted.example')
    await change(owner, plugin, 'delete', { understood: 'on' })
    const { TextBody } = await waitForMail(site, owner.email, `${owner.email} deleted it`)
    expect(TextBody).not.toContain(plugin.id)
    expect(await alertsTo(site, site.env.CONTACT_EMAIL)).toContainEqual({
      kind: 'owner-care-disconnected',
      subject: 'deleted.example was disconnected',
    })
  })

  test('keeps the first of two marks, and its finding in every count', async () => {
    const owner = await planCustomer(site)
    const member = await addMember(site, owner)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    await plugin.scanByHand(withBackdoors(SHELL))
    const [first, second] = [
      await markForm(owner.client, plugin),
      await markForm(member.client, plugin),
    ]
    await first.send('A decoy')
    const refused = await second.send('A honeypot')
    expect(noticeOf(refused)).toMatch(/Already marked.*A decoy/)
    expect(textOf(refused, 'textarea')).toContain('A honeypot')
    expect(mainText(refused)).toContain('printed in the monthly summaries')
    expect(textOf(await first.send('A decoy'), '#expected')).toContain('A decoy')

    // Its only scan was by hand, and its month outlasts its place on the plan.
    await change(owner, plugin, 'remove')
    await site.sql('DELETE FROM findings WHERE site_id = ? AND expected_at IS NULL', plugin.id)
    const month = `/account/summaries/${new Date().toISOString().slice(0, 7)}`
    for (const path of ['/account', SITES, '/account/summaries', month]) {
      const text = mainText(await owner.client.get(path))
      expect(text, path).toContain('1 critical marked as expected')
      expect(text, path).not.toMatch(/None critical|Urgent findings\s*None/)
    }
  })

  test('keeps an expected finding in view and quiet, until its evidence changes', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    const critical = async () =>
      Number(/(\d+) critical/.exec(textOf(await pageOf(owner, plugin), '#status dd a'))?.[1] ?? 0)
    await plugin.scan(withBackdoors(SHELL))
    const stale = await markForm(owner.client, plugin)
    await plugin.scan(withBackdoors(SHELL, 'b.php'))
    const [before, alerts] = [await critical(), (await alertsTo(site, owner.email)).length]

    const reason = 'A <b>decoy</b> of ours'
    const refused = await stale.send(reason)
    expect(noticeOf(refused)).toContain('The evidence has changed')
    expect(textOf(refused, 'textarea')).toContain(reason)
    const form = await markForm(owner.client, plugin)
    expect(noticeOf(await form.send(' '))).toContain('Please say why')
    expect(await critical()).toBe(before)

    const marked = textOf(await form.send(reason), '#expected')
    expect(marked).toContain(`Marked as expected by ${owner.email}`)
    expect(marked).toContain(reason)
    expect(await critical()).toBe(before - 1)
    await plugin.scan(withBackdoors(SHELL))
    expect(await critical()).toBe(before - 1)
    expect(await alertsTo(site, owner.email)).toHaveLength(alerts)

    await plugin.scan(withBackdoors(SHELL, 'c.php'))
    expect(await alertsTo(site, owner.email)).toHaveLength(alerts + 1)
    expect(textOf(await pageOf(owner, plugin), '#findings')).toMatch(
      /Returned.*Its evidence has changed since .* marked it as expected:A <b>decoy/,
    )

    await (await markForm(owner.client, plugin)).send('Still ours')
    const undone = await change(owner, plugin, 'unmark', { finding: form.id })
    expect(mainText(undone)).not.toContain('Still ours')
    const again = await change(owner, plugin, 'unmark', { finding: form.id })
    expect(noticeOf(again)).toContain('Nothing was changed')
    expect(await critical()).toBe(before)

    await plugin.scan(withBackdoors())
    const closed = await form.send(reason)
    expect(noticeOf(closed)).toContain('no longer open')
    expect(textOf(closed, '#fixed')).toContain('Critical. Found')
  })

  test('shows a vulnerability record with its copyright', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    await plugin.scan(({ extensions: { items } }) => {
      items.push({ ...items[1], slug: 'booking', name: 'booking', version: '2.3.1' })
    })
    const record = feedRecord('new-flaw', { slug: 'booking' })
    await loadRecords(site, [record])
    await feedMatched(site)
    const findings = textOf(await pageOf(owner, plugin), '#findings')
    expect(findings).toContain(record.title)
    expect(findings).toContain('Copyright Test Holder')
  })

  test('settles only the move that it showed', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'old.example')
    async function announce(url) {
      await plugin.call('move', url)
      return { movingTo: valueIn(await pageOf(owner, plugin), 'movingTo') }
    }
    const staging = await announce('https://staging.example/')
    await change(owner, plugin, 'refuse-move', staging)
    expect((await plugin.call('check', staging.movingTo)).error).toBe('other_site')

    const used = await connectedSite(site, owner, 'used.example')
    const taken = await announce(used.url)
    expect(noticeOf(await change(owner, plugin, 'confirm-move', taken))).toContain('count twice')

    const unused = await addSite(site, owner, 'www.new.example')
    const moved = await announce('https://new.example/')
    expect(textOf(await pageOf(owner, plugin), '#status')).not.toContain('It is scanned')
    expect(textOf(await owner.client.get('/account'), '#sites')).toContain('Move to confirm')
    const worse = await connectedSite(site, owner, 'worse.example')
    for (const one of [used, worse]) await one.scan()
    await site.sql('DELETE FROM findings WHERE site_id IN (?, ?)', used.id, worse.id)
    await site.sql('UPDATE scans SET score = 80 WHERE site_id = ?', used.id)
    await site.sql('UPDATE scans SET score = 9 WHERE site_id = ?', worse.id)
    const staff = await clientFor(site, await createUser(site, { staff: true }))
    expect(mainText(await staff.get(`/admin/customers/${owner.organizationId}`))).toMatch(
      /old\.example\s*Move to confirm.*new\.example.*worse\.example.*used\.example/s,
    )
    expect(noticeOf(await change(owner, plugin, 'confirm-move', staging))).toContain('Nothing was')
    expect(textOf(await change(owner, plugin, 'confirm-move', moved), 'h1')).toBe('new.example')
    expect((await plugin.call('check', moved.movingTo)).status).toBe(200)
    expect((await pageOf(owner, unused)).status).toBe(404)
  })

  test('once the team disconnects, only a new code or link connects it', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    await plugin.scan()
    const { location: link } = await owner.client.post(`${SITES}/${plugin.id}`, {
      change: 'plugin-link',
    })
    const download = mainText(await createClient(site).get(link))
    expect(download).toMatch(/for clinic\.example alone.*Agree and stay connected/)

    const page = await change(owner, plugin, 'disconnect')
    expect(textOf(page, '#status')).toContain('Someone on the team disconnected it')
    expect(await countOf('software_lists', plugin)).toBe(0)
    expect((await createClient(site).get(link)).status).toBe(404)
    const connect = (code) => callConnection(site, code, 'connect', plugin.url)
    expect(await connect(plugin.code)).toMatchObject({ status: 401, error: 'disconnected' })
    expect((await connect(offerOn(page.dom).code)).status).toBe(200)
  })

  test('stays light with a year of daily scans, and reaches every report', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    await plugin.scan()
    await addEarlierScans(plugin, 400, '50 + n % 2')
    await site.sql(
      `${DAYS} INSERT INTO reports (id, site_id, scanned_at, created_at, grade, content)
       SELECT id || n, site_id, scanned_at, created_at, 'B', '{}' FROM reports, days WHERE site_id = ?`,
      ...[40, plugin.id],
    )
    const page = await pageOf(owner, plugin)
    expect(textOf(page, '#history')).toContain('367 scans from')
    expect(page.dom.querySelectorAll('#history tbody tr')).toHaveLength(367)
    expect(gzipSync(page.text).length).toBeLessThan(30_000)

    const older = page.dom.querySelector('a[href*="?reports="]').attributes.href
    const names = [page, await owner.client.get(older)].flatMap((one) =>
      textsOf(one, '#reports li'),
    )
    expect(names).toHaveLength(41)
    expect(new Set(names).size).toBe(41)
  })
})

test('staff mark, disconnect and issue a link, on the record, and cannot delete', async () => {
  const owner = await planCustomer(site)
  const plugin = await connectedSite(site, owner, 'clinic.example')
  await plugin.scan(withBackdoors(SHELL))
  const user = await createUser(site, { staff: true })
  const staff = await clientFor(site, user)
  const path = `/admin/sites/${plugin.id}`
  expect((await pageOf({ client: staff }, plugin)).status).toBe(404)

  const marked = await (await markForm(staff, plugin, '/admin/sites')).send('Our own probe')
  expect(textOf(marked, '#expected')).toContain(user.email)
  expect((await staff.post(path, { change: 'delete', understood: 'on' })).status).toBe(400)
  await staff.post(path, { change: 'disconnect' })
  const theirs = mainText(await pageOf(owner, plugin))
  expect(theirs).toMatch(/Our staff disconnected it.*Marked as expected by our staff/)
  const { TextBody } = await waitForMail(site, owner.email, 'Our staff disconnected it')
  expect(theirs + TextBody).not.toContain(user.email)

  const { code } = offerOn((await staff.submit(path, { change: 'plugin-link' })).dom)
  expect((await connectPlugin(site, code, plugin.url)).status).toBe(200)
  const logged = (await logsSoFar(site)).split('\n').filter((line) => line.includes(user.id))
  for (const deed of ['Marked as expected', 'Site disconnected', 'Plugin link issued'])
    expect(logged.find((line) => line.includes(deed))).toContain(plugin.id)
})

test('staff see a trial’s site that has no account', async () => {
  const { code } = await startTrial(site)
  await connectPlugin(site, code, 'https://no-account.example/')
  const [{ id }] = await site.sql("SELECT id FROM sites WHERE url LIKE '%no-account%'")
  const staff = await clientFor(site, await createUser(site, { staff: true }))
  expect(mainText(await staff.get(`/admin/sites/${id}`))).toMatch(/Its lead.*On a free trial/)
})
