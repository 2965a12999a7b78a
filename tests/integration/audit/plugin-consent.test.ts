import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { requestAudit } from '../../../dev/harness/scans'
import * as wp from '../../../dev/wordpress'
import { useSite } from '../../support/use-site'

const AGREE = 'Agree, scan and send'
const PREVIEW = 'Agree to scan, but let me read it first'
const SECOND_ADMIN = { ...wp.ADMIN, login: 'second', password: 'second' }

// With no checksums to verify and no pages to fetch, a scan is short.
const QUICK = `add_filter('pre_http_request', fn ($answer, $args, $url) =>
  preg_match('~/api/scans~', $url) ? $answer : new WP_Error('down', 'No route'), 10, 3);`

describe.skipIf(wp.lacksWordPress())('consent to send a scan', () => {
  const site = useSite()
  let wordpress, admin, audit

  const configure = (code = '', constants = {}) => wordpress.configure(constants, QUICK + code)
  const posts = () => wordpress.requestsByPlugin().filter(({ url }) => url.endsWith('/api/scans'))
  const reportsFor = async ({ email }) =>
    site.sql('SELECT 1 FROM reports JOIN leads ON leads.id = lead_id WHERE email = ?', email)

  const install = ({ code, email }) =>
    wordpress.installPlugin(wp.pluginZip({ url: site.url, code, recipient: email }))

  async function installAnother() {
    const other = await requestAudit(site)
    await install(other)
    return other
  }

  /** Presses Continue, and holds that request where `hook` fires and `condition` is true. */
  async function holdStep(hook, condition = 'true') {
    const [waiting, go] = ['waiting', 'go'].map((name) => join(wordpress.root, '..', name))
    for (const flag of [waiting, go]) rmSync(flag, { force: true })
    configure(`add_filter('${hook}', function (...$args) {
      if (isset($_POST['intent']) && (${condition}) && !file_exists('${waiting}')) {
        touch('${waiting}');
        for ($waits = 0; $waits < 1000 && !file_exists('${go}'); $waits++) usleep(20000);
      }
      return $args[0];
    }, 10, 3);`)
    const step = (async () => {
      do await admin.submit('Continue')
      while (!existsSync(waiting))
    })()
    await expect.poll(() => existsSync(waiting)).toBe(true)
    return async () => {
      writeFileSync(go, '')
      await step
      await admin.open()
    }
  }

  /** Inside the last collector, after the request's last save before it would send. */
  const holdLastStep = () => holdStep('pre_get_posts', `$args[0]->get('post_type') === 'page'`)

  beforeAll(async () => {
    wordpress = await wp.startWordPress()
    await wordpress.php(
      `wp_insert_user(['user_login' => 'second', 'user_pass' => 'second', 'role' => 'administrator']);`,
    )
    admin = await wp.signIn(wordpress)
  })
  beforeEach(async () => {
    audit = await installAnother()
    await wordpress.reset()
    configure()
  })
  afterAll(() => wordpress?.stop())

  test('is withdrawn by Cancel during the last step', async () => {
    await admin.start(AGREE)
    const release = await holdLastStep()
    await admin.press('Cancel the scan')
    expect(admin.text()).toContain('This site did not deliver its results')
    await release()

    expect(admin.text()).toContain('Before anything is sent')
    expect(posts()).toEqual([])
  })

  test('cannot be withdrawn once sending has begun, and the screen says so', async () => {
    await admin.start(AGREE)
    const progress = admin.tab()
    const release = await holdStep('pre_http_request', `strpos($args[2], '/api/scans')`)
    await progress.press('Cancel the scan')
    expect(admin.text()).toContain('too late to stop this scan: the results were being sent')
    await release()

    await progress.press('Cancel the scan')
    expect(admin.text()).toContain('the results were sent. Your report is ready')
    expect(posts()).toHaveLength(1)
  })

  test('does not come back with a step that outlives its scan', async () => {
    await admin.open()
    const consent = admin.tab()
    await admin.press(AGREE)
    const release = await holdLastStep()
    await consent.press(PREVIEW)
    await admin.finish()
    const newer = admin.payload()
    await release()

    expect(JSON.parse(admin.payload())).toEqual(JSON.parse(newer))
    expect(posts()).toEqual([])
  })

  test('sends once when two tabs run the scan, and neither is taken for a crash', async () => {
    await admin.start(AGREE)
    const release = await holdLastStep()
    for (let presses = 0; presses < 2; presses++) await admin.press('Continue')
    expect(admin.text()).toContain('Another request is working on this scan')
    await release()
    await admin.finish()

    expect(posts()).toHaveLength(1)
    expect(posts()[0].body).not.toContain('crashed')
    expect(wordpress.pluginErrors()).toEqual([])
  })

  test('is not inherited by another request’s zip, from any screen', async () => {
    await admin.open()
    const consent = admin.tab()
    await admin.press(AGREE)
    await installAnother()
    await admin.finish()
    expect(admin.text()).toContain('the agreement to send it has lapsed')

    const review = admin.tab()
    const last = await installAnother()
    for (const [tab, label] of [
      [consent, AGREE],
      [review, 'Agree and send'],
      [review, 'Save as a file'],
    ]) {
      await tab.press(label)
      expect(admin.text()).toContain('The recipient changed after that page was opened')
    }
    expect(posts()).toEqual([])

    expect(admin.text()).toContain(last.email)
    await admin.press('Agree and send')
    expect(await reportsFor(last)).toHaveLength(1)
  })

  test('on the review screen is for that scan, and for a code that is typed there', async () => {
    await admin.scan()
    const stale = admin.tab()
    await admin.scan()
    for (const label of ['Agree and send', 'Discard the scan']) {
      await stale.press(label)
      expect(admin.text()).toContain('its button did nothing. The scan is ready to send')
    }
    await admin.press('Agree and send', { code: 'half a code' })
    expect(admin.text()).toContain('not a whole pairing code')
    // Enter presses the form's first button.
    expect(admin.screen.querySelector('#care-audit-review button').text).toBe('Use this code')
    expect(posts()).toEqual([])

    const other = await requestAudit(site)
    await admin.press('Agree and send', { code: other.code })
    expect([await reportsFor(audit), await reportsFor(other)]).toMatchObject([[], [{}]])
  })

  test('can be given only by an administrator with a nonce', async () => {
    await wordpress.php(
      `wp_insert_user(['user_login' => 'writer', 'user_pass' => 'writer', 'role' => 'editor']);`,
    )
    const action = `${wordpress.adminUrl}admin-post.php?action=care_audit`
    const editor = await wp.signIn(wordpress, { ...wp.ADMIN, login: 'writer', password: 'writer' })

    expect((await admin.request(action, { intent: 'start' })).status).toBe(403)
    expect((await editor.request(editor.screenUrl)).status).toBe(403)
    const refusal = await editor.request(action, { intent: 'start' })
    expect(await refusal.text()).toContain('Only an administrator')
  })

  test('is not inherited by a second administrator', async () => {
    await admin.start(AGREE)
    const second = await wp.signIn(wordpress, SECOND_ADMIN)
    await second.open()
    expect(second.button('Continue')).toBeUndefined()
    await second.press('Take over the scan')
    await admin.press('Continue')
    expect(admin.text()).toContain('Another administrator started a scan')
    await second.finish()

    expect(second.text()).toContain('The scan is ready to send')
    expect(posts()).toEqual([])
  })

  const LEFT_BY_1_0 = `
    $scan = ['id' => 'old', 'startedAt' => '', 'maySend' => true, 'phase' => 'sending'];
    update_site_option('care_audit_scan', base64_encode(serialize($scan)));
    update_site_option('care_audit_wanted', base64_encode(serialize(['id' => 'old'])));`

  test.each([
    ['the site at another address', () => configure('', { WP_HOME: `${wordpress.url}/copy` })],
    ['plugin 1.0', () => wordpress.php(LEFT_BY_1_0)],
  ])('does not come with a scan left by %s', async (_, leaveScan) => {
    await admin.start(AGREE)
    await leaveScan()
    await admin.press('Continue')
    expect(admin.text()).toContain('Before anything is sent')
    expect(posts()).toEqual([])

    await admin.press(PREVIEW)
    expect(admin.text()).toContain('Scanning')
  })

  test('ends with an update, and the screen says so', async () => {
    await wordpress.php(LEFT_BY_1_0)
    await admin.open()
    expect(admin.text()).toContain('Updating this plugin ended the scan')
    await admin.press(PREVIEW)
    await admin.press('Cancel the scan')
    await admin.open()
    expect(admin.text()).not.toContain('Updating this plugin')
  })

  test('lapses, so a backup that is restored later sends nothing', async () => {
    await admin.start(AGREE)
    await wordpress.php(`
      $scan = CareAudit\\Scan::current();
      $scan->consent['at'] -= 2 * HOUR_IN_SECONDS;
      $scan->save();`)
    await admin.finish()

    expect(admin.text()).toContain('the agreement to send it has lapsed')
    expect(posts()).toEqual([])
  })

  test('survives an expired nonce, but not signing out', async () => {
    await admin.start(AGREE)
    await admin.press('Continue', { _wpnonce: 'expired' })
    expect(admin.text()).toMatch(/had expired, so its button did nothing.*results are sent to/)

    await wordpress.php('WP_Session_Tokens::get_instance(1)->destroy_all();')
    const signInPage = await (await admin.submit('Continue')).text()
    const back = /name="redirect_to" value="(.+?)"/.exec(signInPage)[1].replaceAll('&amp;', '&')
    expect(await (await admin.logIn(back)).text()).toContain('Scanning')
    await admin.open()
    await admin.finish()

    expect(admin.text()).toContain('the agreement to send it has lapsed')
    expect(posts()).toEqual([])
  })

  test('with no answer, says that the scan may have arrived, and a retry is safe', async () => {
    configure(`add_filter('http_response', fn ($response, $args, $url) => strpos($url, '/api/scans')
      ? new WP_Error('http_request_failed', 'cURL error 28: Operation timed out') : $response, 10, 3);`)
    await admin.scan(AGREE)
    expect(admin.text()).toContain('The results may have arrived. It is safe to send them again')

    configure(`add_filter('http_response', function () { exit; });`)
    await admin.press('Agree and send')
    await admin.finish()
    expect(admin.text()).toContain('This site stopped before the answer came')

    configure()
    await admin.press('Agree and send')
    expect(admin.text()).toContain('Your report is ready')
    expect(posts()).toHaveLength(3)
    expect(await reportsFor(audit)).toHaveLength(1)
  })
})
