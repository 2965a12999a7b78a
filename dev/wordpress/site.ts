import { execFile } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { unzipSync } from 'fflate'
import { pinnedFetch } from '../harness/tls'
import { startMariaDb } from './mariadb'
import { type ServerSettings, startNginx } from './nginx'
import { startPhpServer } from './php-server'
import { defaultRelease, packagedVersion, RELEASES } from './releases'
import { tools } from './tools'
import { checksumsOf, startWordPressOrg } from './wordpress-org'

const run = promisify(execFile)
const here = (name: string) => fileURLToPath(new URL(name, import.meta.url))
const today = () => new Date().toISOString().slice(0, 10)

/** Everything private about a test site holds this, so that a test can look for it in a payload. */
export const MARK = 'zqmark'
export const ADMIN = {
  login: `${MARK}owner`,
  email: `${MARK}@example.com`,
  password: `${MARK} correct horse`,
}

const SALTS = ['AUTH', 'SECURE_AUTH', 'LOGGED_IN', 'NONCE'].flatMap((it) => [
  `${it}_KEY`,
  `${it}_SALT`,
])

export type Site = Awaited<ReturnType<typeof startWordPress>>

/** A fresh WordPress on loopback. */
export async function startWordPress({
  release = defaultRelease(),
  /** Behind nginx and php-fpm, in place of PHP's own server. */
  https = false,
  /** Puts core in wp/ and content in app/. */
  ownFolder = false,
  /** On top of a shared host's php.ini. */
  phpSettings = {} as Record<string, string>,
  innoDb = false,
  /** A folder that outlives `stop`. A site that is already there starts again, on the same ports. */
  keepIn = undefined as string | undefined,
} = {}) {
  const folder = keepIn ?? mkdtempSync(join(tmpdir(), `wp-${MARK}-`))
  const portsFile = join(folder, 'ports.json')
  const isInstalled = existsSync(portsFile)
  const ports: number[] = isInstalled ? JSON.parse(readFileSync(portsFile, 'utf8')) : []
  const root = join(folder, 'public')
  const core = ownFolder ? join(root, 'wp') : root
  const content = join(root, ownFolder ? 'app' : 'wp-content')
  const [requestLog, errorLog] = [join(folder, 'requests.log'), join(folder, 'errors.log')]

  function write(path: string, text: string | Uint8Array, mode = 0o644) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    rmSync(join(root, path), { force: true })
    writeFileSync(join(root, path), text, { mode })
  }

  if (!isInstalled) {
    mkdirSync(dirname(core), { recursive: true })
    // -H follows a cache that is a link, which the site would otherwise write through.
    await run('cp', ['-RHp', RELEASES[release], core])
    if (ownFolder) {
      await run('mv', [join(core, 'wp-content'), content])
      write('index.php', "<?php define('WP_USE_THEMES', true); require 'wp/wp-blog-header.php';")
    }
    mkdirSync(join(content, 'uploads'))
  }
  copyFileSync(here('network.php'), join(folder, 'network.php'))
  for (const log of [requestLog, errorLog]) writeFileSync(log, '')

  const flags = Object.entries({
    memory_limit: '128M',
    max_execution_time: '30',
    display_errors: '0',
    error_log: errorLog,
    sendmail_path: '/bin/true',
    'opcache.revalidate_freq': '0',
    ...phpSettings,
  }).flatMap((setting) => ['-d', setting.join('=')])
  // Compiling WordPress is most of what a call to `php` costs.
  const compiled = join(folder, 'opcache')
  mkdirSync(compiled, { recursive: true })
  const cliFlags = ['enable_cli=1', 'file_cache_only=1', `file_cache=${compiled}`].flatMap(
    (setting) => ['-d', `opcache.${setting}`],
  )
  const startingNginx = https ? startNginx(folder, root, flags, ports[0]) : undefined
  const [database, wordpressOrg, server] = await Promise.all([
    startMariaDb(folder, innoDb),
    startWordPressOrg(release, ports[1]),
    startingNginx ?? startPhpServer(root, flags, ports[0]),
  ])
  const { url } = server
  const nginx = await startingNginx
  const coreUrl = ownFolder ? `${url}/wp` : url

  const constants = {
    DB_NAME: `${MARK}_db`,
    DB_USER: `${MARK}_user`,
    DB_PASSWORD: `${MARK}-database-password`,
    DB_HOST: `localhost:${database.socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_CONTENT_DIR: content,
    WP_CONTENT_URL: url + content.slice(root.length),
    WP_HTTP_BLOCK_EXTERNAL: true,
    WP_ACCESSIBLE_HOSTS: '127.0.0.1',
    DISABLE_WP_CRON: true,
    AUTOMATIC_UPDATER_DISABLED: true,
    FS_METHOD: 'direct',
    // Notices go to the error log, where a test fails on any that the plugin causes.
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    TEST_WORDPRESS_ORG: wordpressOrg.url,
    TEST_REQUEST_LOG: requestLog,
    TEST_CERTIFICATE: nginx?.certificate ?? '',
    ...Object.fromEntries(SALTS.map((name) => [name, MARK + randomBytes(24).toString('hex')])),
  }

  /** Rewrites wp-config.php with these constants on top of the usual ones, and this extra code. */
  function configure(overrides = {}, code = '', mode = 0o640) {
    const lines = Object.entries({ ...constants, ...overrides }).map(
      ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
    )
    const source = `<?php\n${lines.join('\n')}
      $table_prefix = 'wp_';
      require_once ABSPATH . 'wp-includes/plugin.php';
      require '${folder}/network.php';
      ${code}
      require_once ABSPATH . 'wp-settings.php';`
    write('wp-config.php', source, mode)
  }

  /** Runs PHP inside WordPress, and returns what it returns. */
  async function php(code: string, prelude = '') {
    const script = `$_SERVER['HTTP_HOST'] = '${new URL(url).host}'; $_SERVER['REQUEST_URI'] = '/';
      ${https ? "$_SERVER['HTTPS'] = 'on';" : ''}
      ${prelude} require '${core}/wp-load.php';
      require_once ABSPATH . 'wp-admin/includes/admin.php';
      fwrite(STDOUT, chr(30) . json_encode((function () { global $wpdb; ${code} })()) . chr(30));`
    const { stdout } = await run(tools.php, [...flags, ...cliFlags, '-r', script], {
      maxBuffer: 2 ** 26,
    })
    // Set apart by record separators, since plugins print things of their own.
    const [, json] = stdout.split('\x1e')
    if (json === undefined) throw new Error(`PHP ended early: ${stdout.slice(-1000)}`)
    return JSON.parse(json)
  }

  const site = {
    url,
    version: packagedVersion(release),
    adminUrl: `${coreUrl}/wp-admin/`,
    loginUrl: `${coreUrl}/wp-login.php`,
    root,
    content,
    wordpressOrg: wordpressOrg.directory,
    write,
    configure,
    php,
    /** Trusts the site's certificate. */
    fetch: pinnedFetch,

    /** Restarts nginx with these settings on top of the usual ones. */
    async configureServer(settings: ServerSettings = {}) {
      if (!nginx) throw new Error('Only a site started with `https: true` has an nginx.')
      await nginx.configure(settings)
    },

    /** Lists an installed plugin on the wordpress.org stand-in, with its files as they are now. */
    publish(slug: string, version: string, listing = {}) {
      const last_updated = `${today()} 9:00am GMT`
      site.wordpressOrg.listings[`plugins/${slug}`] = { version, last_updated, ...listing }
      site.wordpressOrg.checksums[`${slug}/${version}`] = checksumsOf(
        join(content, 'plugins', slug),
      )
    },

    /** Lists a theme there. wordpress.org has no checksums for themes. */
    publishTheme(slug: string, version: string, listing = {}) {
      site.wordpressOrg.listings[`themes/${slug}`] = { version, last_updated: today(), ...listing }
    },

    /** Lists every plugin and theme that is installed, as the latest release of each. */
    async publishInstalled() {
      const installed: Record<'plugins' | 'themes', Record<string, string>> = await php(`return [
        'plugins' => wp_list_pluck(get_plugins(), 'Version'),
        'themes' => array_map(fn ($theme) => $theme->get('Version'), wp_get_themes()),
      ];`)
      for (const [file, version] of Object.entries(installed.plugins)) {
        if (file.includes('/')) site.publish(dirname(file), version)
      }
      for (const theme of Object.entries(installed.themes)) site.publishTheme(...theme)
    },

    /** The short way in. The journey test goes through wp-admin's upload form. */
    async installPlugin(zip: Uint8Array) {
      for (const [path, bytes] of Object.entries(unzipSync(zip))) {
        write(join(content.slice(root.length), 'plugins', path), bytes)
      }
      await php(`activate_plugin('care-audit/care-audit.php', '', is_multisite());`)
    },

    /** Forgets the plugin's scan, pairing code and connection, and empties the request and error logs. */
    async reset() {
      configure()
      await php('CareAudit\\Store::erase();')
      for (const log of [requestLog, errorLog]) writeFileSync(log, '')
    },

    requestsByPlugin: () =>
      readFileSync(requestLog, 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
        .filter(({ byPlugin }) => byPlugin),

    pluginErrors: () =>
      readFileSync(errorLog, 'utf8')
        .split('\n')
        .filter((line) => line.includes('care-audit')),

    async stop() {
      await Promise.all([server.stop(), database.stop(), wordpressOrg.stop()])
      if (!keepIn) rmSync(folder, { recursive: true, force: true })
    },
  }

  if (isInstalled) return site
  try {
    configure()
    await php(
      `require_once ABSPATH . 'wp-admin/includes/upgrade.php';
       wp_install('Example Clinic', '${ADMIN.login}', '${ADMIN.email}', true, '', '${ADMIN.password}');
       update_option('home', '${url}');
       // The installer wrote them before categories had any.
       delete_option('rewrite_rules');`,
      `(new mysqli('localhost', '', '', '', 0, '${database.socket}'))->query('CREATE DATABASE ${constants.DB_NAME}');
       define('WP_INSTALLING', true); define('WP_SITEURL', '${coreUrl}');`,
    )
    await site.publishInstalled()
    writeFileSync(portsFile, JSON.stringify([url, wordpressOrg.url].map((it) => +new URL(it).port)))
  } catch (error) {
    await site.stop()
    throw error
  }
  return site
}
