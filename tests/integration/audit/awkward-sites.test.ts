import { existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import * as wp from '../../../dev/wordpress'
import { DUMP } from '../../../dev/wordpress/ordinary-things'

async function scan(site) {
  const admin = await wp.signIn(site)
  await admin.scan()
  return { admin, ...(await wp.judge(admin.payload())) }
}

const checksIn = ({ report }, ...groups) => report.checks.filter((it) => groups.includes(it.group))
const statusesOf = (checks) => [...new Set(checks.map(({ status }) => status))]

describe.skipIf(wp.lacksWordPress())('a stock site', () => {
  let site

  function plant(path, text) {
    site.write(path, text)
    onTestFinished(() => rmSync(join(site.root, path)))
  }

  function plantPlugin(slug, name, version) {
    wp.addPlugin(site, slug, name, version)
    onTestFinished(() => rmSync(join(site.content, 'plugins', slug), { recursive: true }))
  }

  const refuse = (prefix) =>
    `add_filter('pre_http_request', fn ($answer, $args, $url) =>
      preg_match('~${prefix}~', $url) ? new WP_Error('down', 'No route') : $answer, 10, 3);`

  beforeAll(async () => {
    site = await wp.startWordPress()
    await site.installPlugin(wp.pluginZip())
  })
  beforeEach(() => site.reset())
  afterAll(() => site?.stop())

  test('has no malware or integrity finding, though core uses base64_decode', async () => {
    const result = await scan(site)

    expect(statusesOf(checksIn(result, 'malware', 'integrity'))).toEqual(['pass'])
    expect(result.scan.signals.core_files.intact).toBeGreaterThan(2000)
    expect(result.check('axe-image-alt').status).toBe('pass')
    expect(result.check('axe-color-contrast')).toMatchObject({
      status: 'not_checked',
      gaps: [expect.stringContaining('JavaScript was off')],
    })
    expect(site.pluginErrors()).toEqual([])
  })

  test('passes the checks that it has been hardened against', async () => {
    plant('dump.sql', DUMP)
    plant('wp-content/uploads/index.php', '<?php // Silence is golden.')
    plant(
      'wp-content/themes/rules.php',
      `<?php // eval(base64_decode($a))\n$b = 'system($_GET[0])';`,
    )
    site.configure(
      { DISALLOW_FILE_EDIT: true, AUTOMATIC_UPDATER_DISABLED: false },
      `header_remove('X-Powered-By');
       array_map('header', ['Strict-Transport-Security: max-age=31536000', 'X-Cache: HIT',
         "Content-Security-Policy: frame-ancestors 'self'", 'X-Content-Type-Options: nosniff',
         'Referrer-Policy: same-origin']);
       if (preg_match('~author=|v2/users|xmlrpc~', $_SERVER['REQUEST_URI'])) {
         http_response_code(403); exit;
       }
       add_filter('pre_http_request', fn ($answer, $args, $url) => strpos($url, 'dump.sql')
         ? ['response' => ['code' => 200], 'headers' => ['content-type' => 'text/html'], 'body' => '']
         : $answer, 10, 3);`,
    )
    const result = await scan(site)

    expect(statusesOf(checksIn(result, 'exposure', 'malware'))).toEqual(['pass'])
    const hardening = checksIn(result, 'hardening').filter(({ status }) => status !== 'pass')
    expect(hardening.map(({ id }) => id)).toEqual([
      'https',
      'https-redirect',
      'certificate',
      'two-step-sign-in',
      'recent-administrators',
    ])
    expect(result.check('core-auto-updates').status).toBe('pass')
    expect(result.check('page-cache').status).toBe('pass')
  })

  test('reports shown errors and a root database login', async () => {
    site.configure({ DB_USER: 'root' }, `error_reporting(0); ini_set('display_errors', 'stderr');`)
    expect((await scan(site)).check('errors-shown').status).toBe('pass')
    site.configure({ DB_USER: 'root', WP_DEBUG: false }, `ini_set('display_errors', '1');`)
    expect((await scan(site)).failed).toEqual(
      expect.arrayContaining(['errors-shown', 'database-root']),
    )
  })

  test('compares or sets aside plugins with odd versions, and keeps odd names as text', async () => {
    plantPlugin('example-forms', '<script>alert(1)</script></textarea>', '1.1.')
    plantPlugin('empty', 'Empty', '')
    plantPlugin('worded', 'Worded', 'trunk')
    site.write('wp-content/plugins/example-forms/a.php', '<?php /* Plugin Name: 0\nVersion: 9 */')
    site.publish('example-forms', '1.1.', { version: '2.6' })
    const { admin, check, evidence } = await scan(site)

    expect(evidence('plugin-versions')).toEqual([
      '<script>alert(1)</script></textarea> 1.1.; the latest is 2.6',
    ])
    expect(evidence('vulnerable-plugin:example-forms')).toHaveLength(1)
    for (const id of ['plugin-versions', 'vulnerable-plugin']) {
      expect(check(id).gaps).toEqual([
        'Empty gives no version.',
        'Worded gives “trunk” as its version, which cannot be compared.',
      ])
    }
    expect(admin.screen.querySelector('.care-audit').innerHTML).not.toContain('<script')
  })

  test('gets past a link that loops and a name that is not UTF-8', async () => {
    const loop = join(site.content, 'uploads/loop')
    const latin1 = Buffer.from(join(site.content, 'uploads/caf\xe9.php'), 'latin1')
    symlinkSync(site.root, loop)
    writeFileSync(latin1, '<?php echo 1;')
    onTestFinished(() => [loop, latin1].forEach((path) => rmSync(path)))

    expect((await scan(site)).evidence('php-in-uploads')).toEqual(['wp-content/uploads/caf?.php'])
  })

  test('that cannot reach itself has those checks marked, and the rest run', async () => {
    plant('dump.sql', DUMP)
    site.configure({}, refuse(site.url))
    const result = await scan(site)

    for (const id of ['xmlrpc', 'hsts', 'exposed-backups', 'axe-image-alt']) {
      expect(result.check(id).status, id).toBe('not_checked')
    }
    expect(result.check('xmlrpc').gaps).toEqual(['The site could not reach its own public pages.'])
    expect(statusesOf(checksIn(result, 'malware', 'integrity'))).toEqual(['pass'])
  })

  describe('that puts something in front of its pages', () => {
    const FAULT = `add_action('wp_footer', function () { echo '<img src="/a.png">'; });`
    const SOON = `'<html lang="en"><title>Soon</title><body><h1>Coming soon</h1>' . hrtime(true)`
    const onPages = (code) => `add_action('template_redirect', function () { ${code} }, 0);`
    const swap = `add_filter('template_include', fn () => ABSPATH . 'wp-content/swap.php', 99);`
    const template = (body) =>
      `<html lang="en"><head><?php wp_head(); ?></head><body>${body}</body>`
    let before

    async function rescan(code) {
      site.configure({}, FAULT + code)
      const admin = await wp.signIn(site)
      await admin.scan()
      return wp.judge(admin.payload(), before)
    }
    const standInsOf = ({ scan }) => scan.signals.accessibility.pages.map((it) => it.stand_in)

    beforeAll(async () => {
      before = (await rescan('')).report
    })

    test.each([
      ['a sign-in page', 'sign_in', onPages('wp_redirect(wp_login_url()); exit;')],
      ['a holding page', 'other_page', onPages(`echo ${SOON}; exit;`)],
      ['a holding template', 'other_page', swap],
      ['a 503', 'other_page', onPages(`wp_die('Back soon', '', 503);`)],
    ])('has nothing passed or fixed by %s, and its files are tried', async (_, standIn, code) => {
      plant('dump.sql', DUMP)
      plant('wp-content/swap.php', template('Coming soon. Latest: Hello world! Sample Page'))
      const result = await rescan(code)

      expect(standInsOf(result)).toEqual(Array(5).fill(standIn))
      expect(statusesOf(checksIn(result, 'accessibility'))).toEqual(['not_checked'])
      expect(result.check('axe-image-alt').gaps[0]).toMatch(/^Visitors get .* the sampled pages/)
      for (const id of ['frame-protection', 'page-cache']) {
        expect(result.check(id).gaps, id).toEqual([expect.stringContaining('sign-in, holding')])
      }
      expect(result.check('author-archives').status).not.toBe('pass')
      expect(result.report.changes.fixed).toEqual([])
      expect(result.evidence('exposed-backups')).toEqual(['dump.sql'])
      expect(site.pluginErrors()).toEqual([])
    })

    test('is tested through a redirect and a builder’s template, but for a members’ page', async () => {
      plant('wp-content/swap.php', template('<?php echo strrev(wp_get_document_title()); ?>'))
      const result = await rescan(
        swap +
          onPages(`remove_action('template_redirect', 'redirect_canonical');
            if (is_page()) { wp_redirect(home_url('/?lang=en')); exit; }
            if (!isset($_GET['lang'])) { wp_redirect(add_query_arg('lang', 'en')); exit; }`),
      )

      expect(standInsOf(result)).toEqual([...Array(4).fill(undefined), 'other_page'])
      expect(result.check('axe-image-alt').gaps).toEqual([expect.stringMatching(/of Page 2\.$/)])
      expect(result.check('frame-protection').status).toBe('fail')
    })
  })

  test('that is offline is not called up to date', async () => {
    site.configure({}, refuse('wordpress.org'))
    const result = await scan(site)

    const lookUps = ['core-version', 'plugin-versions', 'theme-versions', 'closed-extensions']
    const checks = [...lookUps.map(result.check), ...checksIn(result, 'integrity')]
    expect(statusesOf(checks)).toEqual(['not_checked'])
    expect(statusesOf(checksIn(result, 'malware'))).toEqual(['pass'])
  })

  test('finishes the scan when one check throws and another runs out of memory', async () => {
    site.configure(
      {},
      `add_filter('username_exists', function () { throw new Exception('${wp.MARK}'); });
       add_filter('pre_get_ready_cron_jobs', fn () => isset($_POST['intent']) ? str_repeat('x', 2 ** 30) : []);`,
    )
    const {
      admin,
      scan: { signals },
      check,
    } = await scan(site)

    expect(signals.accounts).toEqual({ unavailable: 'error' })
    expect(signals.upkeep).toEqual({ unavailable: 'crashed' })
    expect(check('admin-login').status).toBe('not_checked')
    expect(check('core-modified').status).toBe('pass')
    expect(admin.payload()).not.toContain(wp.MARK)
  })

  test('stays canceled when a step was still running', async () => {
    const [waiting, go] = ['waiting', 'go'].map((name) => join(site.root, '..', name))
    site.configure(
      {},
      `add_filter('username_exists', function () {
        touch('${waiting}');
        for ($waits = 0; $waits < 1000 && !file_exists('${go}'); $waits++) usleep(20000);
      });`,
    )
    const admin = await wp.signIn(site)
    await admin.start()
    const step = admin.submit('Continue')
    await expect.poll(() => existsSync(waiting)).toBe(true)
    await admin.press('Cancel the scan')
    writeFileSync(go, '')
    await step

    await admin.open()
    expect(admin.text()).toContain('Before anything is sent')
  })

  test('on a network, counts a plugin that one sub-site uses as active', async () => {
    // A network cannot be turned back into a single site.
    const site = await wp.startWordPress()
    onTestFinished(site.stop)
    await site.installPlugin(wp.pluginZip())
    wp.addPlugin(site, 'sub-site-only', 'Sub-site Only', '1.0')
    const branch = await wp.makeNetwork(site)
    await site.php(
      `update_blog_option(${branch}, 'active_plugins', ['sub-site-only/sub-site-only.php']);`,
    )

    const admin = await wp.signIn(site)
    admin.screenUrl = admin.screenUrl.replace('admin.php', 'network/admin.php')
    await admin.scan()
    const { scan, evidence } = await wp.judge(admin.payload())

    expect(scan.signals.environment.multisite).toBe(true)
    expect(scan.signals.extensions.items.map(({ slug }) => slug)).toContain('sub-site-only')
    expect(evidence('inactive-plugins').join()).toMatch(/^Akismet(?!.*Sub-site)/)
  })
})

test.skipIf(wp.lacksWordPress())(
  'core in wp/ and uploads in app/uploads are both found',
  async () => {
    const site = await wp.startWordPress({ ownFolder: true })
    onTestFinished(site.stop)
    await site.installPlugin(wp.pluginZip())
    site.write('app/uploads/run.php', '<?php echo 1;')
    site.write('wp/wp-admin/extra.php', '<?php echo 1;')
    site.write('site.sql', DUMP)
    const result = await scan(site)

    const failed = checksIn(result, 'malware', 'integrity').filter(
      ({ status }) => status !== 'pass',
    )
    expect(failed.map(({ id }) => [id, result.evidence(id)])).toEqual([
      ['php-in-uploads', ['app/uploads/run.php']],
      ['core-unknown', ['wp/wp-admin/extra.php']],
    ])
    expect(result.evidence('exposed-backups')).toEqual(['site.sql'])
    expect(site.pluginErrors()).toEqual([])
  },
)
