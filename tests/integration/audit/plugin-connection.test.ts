import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'node-html-parser'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../../../dev/harness/chromium'
import { requestAudit } from '../../../dev/harness/scans'
import * as wp from '../../../dev/wordpress'
import { addSite, alertsTo, planCustomer } from '../../support/care'
import { addMember, befall, mainText } from '../../support/customers'
import { useSite } from '../../support/use-site'

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400]
const PLUGIN = `'care-audit/care-audit.php'`
const NOTHING = { options: [], events: [] }
const MANUAL_SCAN_TAKEN = `
  $scan = CareAudit\\Scan::create();
  $scan->signals['environment'] = (new CareAudit\\Collectors\\Environment())->step($scan);
  $scan->phase = CareAudit\\Scan::REVIEW;
  $scan->save();`

const WP_ADMIN_LOCKED = `if (strpos($_SERVER['REQUEST_URI'], 'care_audit_step')) { http_response_code(401); exit; }`

/** Answers in the provider's place, as a proxy or an outage would. */
const answering = (status, body = {}, headers = {}) => `
  add_filter('pre_http_request', fn ($answer, $args, $url) => strpos($url, '/api/') ? [
    'response' => ['code' => ${status}],
    'headers' => json_decode('${JSON.stringify(headers)}', true),
    'body' => '${JSON.stringify(body)}',
  ] : $answer, 10, 3);`

/** One event, due in that many seconds, less the time that the test has taken. */
const oneEventIn = (seconds) => [expect.toSatisfy((due) => due <= seconds && due > seconds - 50)]

describe.skipIf(wp.lacksWordPress())('a plugin that stays connected', () => {
  const site = useSite()
  let wordpress, admin, customer, added

  const calls = () => wordpress.requestsByPlugin().filter(({ url }) => url.startsWith(site.url))
  const scans = () =>
    calls()
      .filter(({ url }) => url.endsWith('/api/scans'))
      .map(({ body }) => JSON.parse(body))
  const events = async () => (await wp.tracesOn(wordpress)).events
  const cron = (before) => wp.runCron(wordpress, before)
  const row = async (sql) => (await site.sql(sql, added.id))[0]
  const stored = async () => (await row('SELECT count(*) AS n FROM scans WHERE site_id = ?')).n
  const endedBy = async () =>
    (await row('SELECT ended_by FROM connections WHERE site_id = ?')).ended_by
  const asTeam = (fields) => customer.client.submit(`/account/sites/${added.id}`, fields)
  const screen = async () => (await admin.open(), admin.text())

  async function noticeFor(user = admin) {
    const page = await user.request(`${wordpress.adminUrl}tools.php`)
    return parse(await page.text()).querySelector('.care-audit-trouble')?.text
  }

  const install = (code, config = {}) =>
    wordpress.installPlugin(
      wp.pluginZip({ url: site.url, code, recipient: 'County Library', care: '1', ...config }),
    )

  /** A new customer's site, with its plugin installed. */
  async function prepare({ home = wordpress.url, plan = 'fortress' } = {}) {
    customer = await planCustomer(site, plan)
    added = await addSite(site, customer, `${home}/`)
    await wordpress.reset()
    await install(added.code)
  }

  /** The same, connected and past its first scan. */
  async function connected(options = {}) {
    await prepare(options)
    await admin.connect()
    await cron(wp.SCAN_TAKEN)
  }

  /** Serves the site under that address, whose pages no request goes to. */
  const configureHome = (home) =>
    wordpress.configure(
      { WP_HOME: home },
      `add_filter('allowed_redirect_hosts', fn () => ['127.0.0.1']);`,
    )

  beforeAll(async () => {
    // With core in a folder of its own, where the web root is hardest to find from cron.
    wordpress = await wp.startWordPress({ ownFolder: true })
    await install('')
    await wordpress.php(
      `wp_insert_user(['user_login' => 'writer', 'user_pass' => 'writer', 'role' => 'editor']);`,
    )
    admin = await wp.signIn(wordpress)
    await wp.requestCron(wordpress)
  })
  afterEach(() => expect(wordpress.pluginErrors()).toEqual([]))
  afterAll(() => wordpress?.stop())

  test('alerts each recipient once to a planted fault, and shows its fix in the summary', async () => {
    await prepare()
    const member = await addMember(site, customer)
    const alerts = async () => {
      const sent = []
      for (const to of [customer.email, member.email, site.env.CONTACT_EMAIL])
        sent.push(await alertsTo(site, to))
      return sent.map(({ length }) => length)
    }
    const month = new Date().toISOString().slice(0, 7)
    const summary = async () => mainText(await customer.client.get(`/account/summaries/${month}`))
    await admin.connect()
    expect(admin.text()).toMatch(/County Library.*Every day.*Due now/)

    const before = await alerts()
    const file = 'app/uploads/thumb.php'
    wordpress.write(file, `<?php return; system($_GET['c']);`)
    onTestFinished(() => rmSync(join(wordpress.root, file), { force: true }))
    await cron()
    const once = before.map((count) => count + 1)
    expect(await alerts()).toEqual(once)
    expect(await summary()).toMatch(/Open now \(\d+\)\s*Critical\s*Code runs whatever a visitor/)

    await cron(wp.SCAN_DUE)
    expect(await alerts()).toEqual(once)
    expect(await screen()).toMatch(/Scheduled scan of .*: nothing had changed/)

    rmSync(join(wordpress.root, file))
    await cron(wp.SCAN_DUE)
    expect(await summary()).toMatch(/Fixed \(\d+\)\s*Critical\s*Code runs whatever a visitor/)
    expect(await stored()).toBe(3)
    expect(await events()).toEqual([expect.toSatisfy((due) => due > 23 * HOUR && due <= DAY)])
  })

  test('reads the same signals under WP-CLI as in wp-admin, beside a manual scan', async () => {
    await prepare()
    const commandLine = `if (PHP_SAPI === 'cli') ini_set('display_errors', '1');`
    const forUsers = `add_action('pre_get_posts', fn ($query) => is_user_logged_in() && $query->set('post__in', [0]));`
    const inAdmin = `add_action('admin_init', fn () => add_filter('automatic_updater_disabled', '__return_true'));`
    const configure = (code) =>
      wordpress.configure(
        { WP_DEBUG: false, AUTOMATIC_UPDATER_DISABLED: false },
        commandLine + forUsers + code,
      )
    const comparable = ({ signals }) => ({
      ...signals,
      // WordPress's own caches and events come and go.
      upkeep: { ...signals.upkeep, autoload_bytes: 0, expired_transients: 0 },
      accessibility: signals.accessibility.pages.map(({ browser_problem: _, ...page }) => page),
    })
    configure(inAdmin)
    await admin.connect()
    await admin.start()
    await wp.runCronOnCommandLine(wordpress)
    await admin.finish()
    await wp.cronSettled(wordpress)

    const [manual, [scheduled]] = [JSON.parse(admin.payload()), scans()]
    expect(manual.signals.settings.core_auto_updates).toBe(false)
    expect(comparable(scheduled)).toEqual(comparable(manual))
    expect(scheduled.scheduled).toBe(true)
    expect(scheduled.signals.accessibility.pages[0].browser_problem).toBe('scheduled')
    await admin.press('Agree and send')
    expect(admin.text()).toContain('Your report is ready')
    expect(await stored()).toBe(2)

    // Where wp-admin is closed to the site itself, cron's own process scans.
    configure(WP_ADMIN_LOCKED + inAdmin.replace('admin_init', 'init'))
    await wp.runCronOnCommandLine(wordpress, wp.SCAN_DUE)
    expect(scans()).toHaveLength(3)
    expect(comparable(scans()[2])).toEqual(comparable(manual))
    expect(await screen()).toMatch(/Scheduled scan of .*: nothing had changed/)
  })

  /** PHP that leaves a scan with only its count of administrators still to take. */
  const ACCOUNTS_LEFT = `
    $scan = CareAudit\\Scan::create(true);
    $scan->signals = array_fill_keys(array_keys(CareAudit\\Steps::all()), ['unavailable' => 'error']);
    unset($scan->signals['accounts']);
    $scan->save();`

  test('finishes a scan with no visitor, past a crash and a closed wp-admin', async () => {
    await prepare()
    await admin.connect()
    wordpress.configure({}, `add_filter('username_exists', function () { exit; });`)
    await cron(ACCOUNTS_LEFT)
    expect(scans()[0].signals.accounts).toEqual({ unavailable: 'crashed' })

    // In cron's own request, a crash leaves the event that was set before the work began.
    wordpress.configure(
      {},
      `${WP_ADMIN_LOCKED} add_filter('username_exists', function () { exit; });`,
    )
    await wordpress.php(ACCOUNTS_LEFT + wp.SCAN_DUE)
    await wp.requestCron(wordpress)
    expect(await events()).toEqual(oneEventIn(5 * MINUTE))

    // With time for one step in a request, each request starts the next.
    wordpress.configure({}, `${WP_ADMIN_LOCKED} if (PHP_SAPI !== 'cli') set_time_limit(10);`)
    await cron(`delete_transient('doing_cron'); ${wp.after(5 * MINUTE)}`)
    expect(scans()[1].signals.accounts).toMatchObject({ administrators: 1 })
    expect(wordpress.requestsByPlugin().some(({ url }) => url.endsWith('/wp-cron.php'))).toBe(true)
  })

  test('retries a delivery with back-off and the same id, and gives up on a refusal', async () => {
    await prepare()
    await admin.connect()
    // A proxy's own 401 is not the provider's, and ends nothing.
    wordpress.configure({}, answering(401))
    await cron(wp.SCAN_TAKEN)
    expect(await events()).toEqual(oneEventIn(5 * MINUTE))
    await cron(wp.after(5 * MINUTE))
    expect(await events()).toEqual(oneEventIn(10 * MINUTE))
    wordpress.configure({}, answering(429, { message: '<b>Wait</b>' }, { 'retry-after': '7200' }))
    await cron(wp.after(10 * MINUTE))
    expect(await events()).toEqual(oneEventIn(2 * HOUR))
    expect(await screen()).toMatch(
      /not getting through.*<b>Wait<\/b>.*next try.*waiting to be deliv/,
    )
    expect(await noticeFor()).toContain('not getting through')

    // PHP stops after the scan was stored.
    wordpress.configure({}, `add_filter('http_response', function () { exit; });`)
    await admin.press('Try now')
    wordpress.configure()
    await admin.press('Try now')
    expect(admin.text()).toContain('The connection works')
    expect(scans().map(({ scan_id }) => scan_id)).toEqual(Array(5).fill(scans()[0].scan_id))
    expect(await stored()).toBe(1)

    await cron(wp.SCAN_TAKEN.replace('$scan->save', `$scan->signals['accounts'] = 1; $scan->save`))
    expect(await screen()).toMatch(/gave no report.*accounts.*will not be sent again/)
    expect(await wp.tracesOn(wordpress)).toMatchObject({
      options: expect.not.arrayContaining(['care_audit_scheduled_scan']),
      events: oneEventIn(DAY),
    })
  })

  test('a copy sends nothing, even as it is deleted, and can forget the connection', async () => {
    await connected()
    const liveScreen = (await admin.open(), admin.tab())
    const rows = `"$wpdb->options WHERE option_name = 'care_audit_connection'"`
    const saved = await wordpress.php(
      `return $wpdb->get_var("SELECT option_value FROM " . ${rows});`,
    )
    expect(saved).not.toContain('127.0.0.1')
    const sent = calls().length

    configureHome(`${wordpress.url}/staging`)
    await cron(wp.SCAN_TAKEN + wp.after(2 * DAY))
    await liveScreen.press('Agree, scan and send')
    expect(admin.text()).toMatch(/its button did nothing.*may be a copy.*\/staging/)
    expect(admin.button('Agree, scan and send')).toBeUndefined()
    expect(await noticeFor()).toContain('may be a copy')
    await admin.press('This is a copy')
    expect(admin.text()).toContain('The live site keeps it')
    expect((await wp.tracesOn(wordpress)).events).toEqual([])

    await wordpress.php(`add_option('care_audit_connection', '${saved}', '', false);
      deactivate_plugins(${PLUGIN});`)
    await wordpress.php(`uninstall_plugin(${PLUGIN});`)
    expect(await wp.tracesOn(wordpress)).toEqual(NOTHING)
    expect(calls()).toHaveLength(sent)
    expect(await endedBy()).toBeNull()
    await install('')
  })

  test('stays the same site at https, at www, and at a domain that the team confirms', async () => {
    const siteUrl = async () => (await row('SELECT url FROM sites WHERE id = ?')).url
    const answerMove = (change) => asTeam({ change, movingTo: 'https://health.example/' })
    await prepare({ home: 'http://clinic.example' })
    configureHome('http://clinic.example')
    await admin.connect()

    configureHome('https://clinic.example')
    await cron(wp.SCAN_TAKEN)
    expect(await siteUrl()).toBe('https://clinic.example/')

    configureHome('https://www.clinic.example')
    await admin.open()
    await admin.press('This site has moved')
    expect(admin.text()).toContain('The new address is accepted')

    configureHome('https://health.example')
    await admin.open()
    await admin.press('This site has moved')
    expect(admin.text()).toContain('paused until the move is confirmed')
    await answerMove('refuse-move')
    await cron(wp.after(HOUR))
    expect(await screen()).toContain('may be a copy')

    await admin.press('This site has moved')
    await answerMove('confirm-move')
    await cron(wp.after(HOUR))
    await cron(wp.SCAN_TAKEN)
    expect([await siteUrl(), await stored()]).toEqual(['https://health.example/', 2])
    expect(await screen()).not.toContain('paused')
  })

  test('says when WP-Cron is off or has no visitors, and restores a lost event', async () => {
    await prepare()
    await admin.connect()
    const line = `*/5 * * * * curl -fsSL '${wordpress.url}/wp/wp-cron.php'`
    expect(admin.text()).toContain('WP-Cron is off')
    expect(admin.text()).toContain(line)

    // No interval is registered, as when another plugin's filter drops the ones before it.
    wordpress.configure({}, `add_filter('cron_schedules', '__return_empty_array', 99);`)
    await cron(wp.SCAN_TAKEN)
    expect(await noticeFor()).toBeUndefined()
    expect(await wordpress.php(`return wp_get_scheduled_event('care_audit_run')->schedule;`)).toBe(
      false,
    )

    await wordpress.php(`${wp.after(2 * DAY)} wp_unschedule_hook('care_audit_run');`)
    const editor = await wp.signIn(wordpress, { ...wp.ADMIN, login: 'writer', password: 'writer' })
    expect(await noticeFor(editor)).toBeUndefined()
    expect(await events()).toEqual(oneEventIn(0))
    expect(await noticeFor()).toContain('WP-Cron is overdue')
    expect(await screen()).toContain(line)

    // With WP-Cron on, the administrator is the first visitor in days, and starts it.
    wordpress.configure({ DISABLE_WP_CRON: false })
    await admin.open()
    wordpress.configure()
    await wp.cronSettled(wordpress)
    expect(await screen()).toMatch(/WP-Cron ran late.*waited 1 day/)
    expect(admin.text()).toContain(line)
    await cron(wp.after(DAY))
    expect(await screen()).not.toContain(line)
  })

  test('resumes after deactivation for the same recipient, and tells of its deletion', async () => {
    await connected()
    await wordpress.php(`${wp.after(2 * DAY)} deactivate_plugins(${PLUGIN});`)
    expect(await events()).toEqual([])

    const other = await requestAudit(site)
    await install(other.code, { recipient: other.email, url: `${site.url}/elsewhere` })
    expect(await events()).toHaveLength(1)
    await cron(wp.SCAN_TAKEN + MANUAL_SCAN_TAKEN)
    expect(await screen()).toContain('the report goes to Rampart and to County Library')
    expect(admin.text()).toContain(`so its report goes to ${other.email}`)
    expect(admin.text()).not.toContain('WP-Cron')
    expect(await (await admin.submit('Save as a file')).text()).not.toContain('"c-')

    // A manual scan's answer does not put off a scheduled one that is under way.
    await wordpress.php(wp.SCAN_TAKEN)
    await admin.press('Agree and send')
    expect(await stored()).toBe(3)
    expect(await events()).toEqual(oneEventIn(0))

    await wordpress.php(`deactivate_plugins(${PLUGIN});`)
    await wordpress.php(`uninstall_plugin(${PLUGIN});`)
    expect(await wp.tracesOn(wordpress)).toEqual(NOTHING)
    expect(await endedBy()).toBe('site')
    await install('')
  })

  test('says what to do when over the limit, lapsed, or disconnected from the other side', async () => {
    await connected({ plan: 'guardian' })
    const moveUp = (sign) =>
      site.sql(
        `UPDATE sites SET care_since = ? WHERE id = ?`,
        `${sign}-01-01T00:00:00.000+00:00`,
        added.id,
      )
    // The form refuses a fourth site, so this one steps out while the plan fills.
    await site.sql('UPDATE sites SET care_since = NULL WHERE id = ?', added.id)
    for (const host of 'abc') await addSite(site, customer, `https://${host}.example/`)
    await moveUp(2999)
    await cron(wp.after(DAY))
    expect(await screen()).toMatch(/over the plan’s limit.*remove another site.*Next scan Paused/)
    expect(await events()).toEqual(oneEventIn(DAY))
    await moveUp(2000)
    await admin.press('Check now')
    expect(admin.text()).toMatch(/The connection works.*Every 28 days/)

    // A manual scan that is the first to learn of the lapse goes by the pairing code.
    await befall(site, 'revoke', customer.subscription)
    await wordpress.php(MANUAL_SCAN_TAKEN)
    await admin.open()
    await admin.press('Agree and send')
    expect(admin.text()).toMatch(/no plan or trial covers this site.*renew the plan/)
    expect(admin.screen.querySelector('.care-audit-said a').attributes.href).toBe(
      `${site.url}/account`,
    )
    await cron(wp.after(30 * DAY))
    expect(scans().map(({ scheduled }) => scheduled)).toEqual([true, undefined, undefined])

    await asTeam({ change: 'disconnect' })
    await cron(wp.after(DAY))
    expect(await wp.tracesOn(wordpress)).toEqual({
      options: expect.not.arrayContaining(['care_audit_connection']),
      events: [],
    })
    expect(await noticeFor()).toContain('This site was disconnected')
    await admin.open()
    await admin.press('Stay disconnected')
    expect(await noticeFor()).toBeUndefined()
  })

  test('connects only on an administrator’s own consent, and only with care', async () => {
    await prepare()
    await admin.open()
    await admin.follow('Set up scheduled scans')
    const consent = admin.tab()
    await consent.press('Agree and stay connected', { _wpnonce: 'expired' })
    const audit = await requestAudit(site)
    await install(audit.code, { recipient: audit.email, care: '' })
    await consent.press('Agree and stay connected')
    expect(admin.text()).toContain('The recipient changed after that page was opened')
    const step = `${wordpress.adminUrl}admin-post.php?action=care_audit_step`
    const body = new URLSearchParams({ key: '' })
    expect((await wordpress.fetch(step, { method: 'POST', body })).status).toBe(403)
    expect(calls()).toEqual([])

    await admin.press('Agree and stay connected')
    expect(admin.text()).toMatch(/This site is not connected\. .*plan.*Before this site stays/)
    await admin.open()
    expect(admin.screen.querySelector('.care-audit-next')).toBeNull()
    expect(await events()).toEqual([])

    // A double click.
    await install(added.code)
    await admin.open()
    await admin.follow('Set up scheduled scans')
    await Promise.all([1, 2].map(() => admin.submit('Agree and stay connected')))
    await cron(wp.SCAN_TAKEN)
    expect(await stored()).toBe(1)
  })

  test('adds no query or script to a visitor’s page view', async () => {
    await connected()
    wordpress.configure(
      {},
      `add_action('shutdown', fn () => PHP_SAPI === 'cli' || print(get_num_queries()), 999);`,
    )
    const view = async () => {
      // The first view fills WordPress's own caches.
      await (await wordpress.fetch(wordpress.url)).text()
      return (await wordpress.fetch(wordpress.url)).text()
    }
    const withPlugin = await view()
    await wordpress.php(`deactivate_plugins(${PLUGIN});`)
    onTestFinished(() => install(''))

    expect(withPlugin).toMatch(/<\/html>\s*[1-9]\d*$/)
    expect(withPlugin).toBe(await view())
  })

  test('is connected and disconnected by keyboard, on screens that pass axe', async () => {
    await prepare()
    await install('', { care: '' })
    const browser = await launchChromium()
    onTestFinished(() => browser.close())
    const open = async (options) => {
      const page = await (await browser.newContext(options)).newPage()
      await wp.signInWithBrowser(page, wordpress)
      return page
    }
    const page = await open({ javaScriptEnabled: false })
    const scripted = await open({ viewport: { width: 360, height: 740 } })
    async function expectAccessible() {
      await scripted.goto(page.url())
      expect(await wp.screenProblems(scripted)).toEqual([])
      expect(await scripted.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    }

    await page.goto(admin.screenUrl)
    await page.getByRole('link', { name: 'Set up scheduled scans' }).press('Enter')
    await page.getByLabel('Pairing code').fill(added.code)
    await page.keyboard.press('Enter')
    await page.getByText('The pairing code is saved.').waitFor()
    expect(calls()).toEqual([])
    await expectAccessible()

    await page.getByText('Use another pairing code').focus()
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await page.getByText('Connected. Scans now run on a schedule.').waitFor()
    await expectAccessible()

    await page.getByRole('button', { name: 'Disconnect' }).press('Enter')
    await page.getByText('Disconnected. This site sends no more').waitFor()
    expect([await wp.tracesOn(wordpress), await endedBy()]).toEqual([NOTHING, 'site'])
  })

  test('on a network of the oldest WordPress behind nginx, scans from the main site’s cron', async () => {
    const network = await wp.startWordPress({ release: 'oldest', https: true })
    onTestFinished(network.stop)
    const branch = await wp.makeNetwork(network)
    added = await addSite(site, await planCustomer(site), `${network.url}/`)
    await network.installPlugin(wp.pluginZip({ url: site.url, code: added.code, care: '1' }))
    const admin = await wp.signIn(network)
    admin.screenUrl = admin.screenUrl.replace('admin.php', 'network/admin.php')
    await admin.connect()
    await wp.runCron(network)
    expect(await stored()).toBe(1)
    expect(network.pluginErrors()).toEqual([])

    await network.php(`switch_to_blog(${branch}); deactivate_plugins(${PLUGIN}, false, true);`)
    expect((await wp.tracesOn(network)).events).toEqual([])
  })
})
