import { appendFileSync, chmodSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DUMP } from './ordinary-things'
import { addPlugin, addTheme } from './plugins'
import { MARK, type Site } from './site'

// Every fault is inert: the PHP returns before the code that the screening looks for.
const inert = (code: string) => `<?php return; /* ${MARK} file contents */ ${code}`
const HIDDEN_SCRIPT = `<script type="text/plain">eval(atob("${MARK}"))</script>`
const COUNTER = `<script type="text/plain">document.write(unescape("%3Cscript src=//counter.example/c.js%3E"))</script>`

/** The checks that `seedFaults` makes fail, by group. */
export const SEEDED_FAULTS = {
  currency: `core-version plugin-versions theme-versions closed-extensions abandoned-extensions
    inactive-plugins inactive-themes core-auto-updates plugin-auto-updates`,
  vulnerabilities: 'vulnerable-plugin vulnerable-theme',
  integrity: `core-modified core-missing core-unknown root-unknown plugin-modified plugin-added
    unexplained-files`,
  malware: `backdoors obfuscated-code php-in-uploads disguised-php server-rules scripts-in-options
    scripts-in-posts encoded-loaders must-use-plugins drop-ins prepended-code`,
  exposure: `exposed-secrets exposed-backups exposed-repository exposed-logs admin-tools repair-page
    xmlrpc rest-users author-archives directory-listing server-version unexplained-downloads`,
  hardening: `https default-role open-registration salts file-editing unfiltered-uploads
    config-permissions world-writable administrators recent-administrators admin-login
    two-step-sign-in hsts content-security-policy frame-protection nosniff referrer-policy`,
  upkeep: 'backups scheduled-tasks autoloaded-options page-cache search-visibility',
  accessibility: `axe-image-alt axe-link-name axe-button-name axe-label axe-select-name
    axe-frame-title`,
}

/** These need a browser to be seen. */
export const SEEDED_BROWSER_FAULTS = ['axe-color-contrast', 'axe-target-size', 'axe-aria-roles']

const tiny = 'style="display:block;width:10px;height:10px;padding:0;border:0;font-size:1px"'
const INACCESSIBLE_PAGE = `<!-- wp:html -->
  <p class="${MARK}" id="${MARK}" style="color:#bbb;background:#fff">${MARK} post text</p>
  <img src="/${MARK}.png" width="40" height="40">
  <p><a href="mailto:${MARK}@example.com" style="display:block;height:40px"></a></p>
  <form><input name="${MARK}"><select><option>A</option></select><button></button></form>
  <div><button ${tiny}>a</button><button ${tiny}>b</button></div>
  <iframe src="about:blank"></iframe><div role="${MARK}">Opening hours</div>
<!-- /wp:html -->`

const nextRelease = (version: string) =>
  version.replace(/^(\d+)\.(\d+).*/, (_, major, minor) => `${major}.${Number(minor) + 1}`)

export async function seedFaults(site: Site) {
  const { releases, listings } = site.wordpressOrg
  Object.assign(releases, { [site.version]: 'outdated', [nextRelease(site.version)]: 'latest' })

  addPlugin(site, 'example-forms', 'Example Forms', '2.3.1')
  addPlugin(site, 'example-slider', 'Example Slider', '1.9')
  addPlugin(site, 'example-gallery', 'Example Gallery', '0.8')
  site.publish('example-forms', '2.3.1', { version: '2.6.0' })
  site.publish('example-slider', '1.9', { last_updated: '2019-03-04 9:00am GMT' })
  listings['plugins/example-gallery'] = { error: 'closed' }
  addTheme(site, 'example-classic', 'Example Classic')
  addTheme(site, 'example-landing', 'Example Landing')
  listings['themes/example-classic'] = { version: '1.4' }

  appendFileSync(join(site.root, 'wp-includes/functions.php'), `\n// ${MARK}\n`)
  appendFileSync(join(site.content, 'plugins/example-forms/example-forms.php'), '// edited\n')
  rmSync(join(site.root, 'wp-admin/images/wheel.png'))

  const files = {
    'wp-includes/class-wp-cache-helper.php': inert(`eval(base64_decode('Ow=='));`),
    'wp-content/plugins/example-slider/thumb.php': inert(`system($_GET['c']);`),
    'wp-content/uploads/2024/05/resize.php': inert('echo 1;'),
    'wp-content/uploads/2024/05/favicon.ico': inert(''),
    'wp-content/uploads/2024/.htaccess': 'AddType application/x-httpd-php .jpg\n',
    'wp-content/uploads/.htaccess': 'Options +Indexes\n',
    'wp-content/mu-plugins/loader.php': inert(''),
    'wp-content/db-error.php': inert(''),
    'wp-content/debug.log': `${MARK} log line\n`,
    'wp-admin/includes/class-old.php': inert('class Old {}'),
    'wp-content/uploads/prices.sql': `INSERT INTO prices VALUES (1, '${MARK}');`,
    'early.php': inert(''),
    '.user.ini': 'auto_prepend_file = early.php\n',
    'phpinfo.php': inert('phpinfo();'),
    'wp-config.php.bak': `${MARK}-database-password`,
    [`backup-${MARK}_db.sql`]: `-- ${MARK}\n${DUMP}`,
    '.git/HEAD': 'ref: refs/heads/main\n',
  }
  for (const [path, text] of Object.entries(files)) site.write(path, text)
  chmodSync(join(site.content, 'uploads/2024'), 0o777)

  site.configure({ WP_ALLOW_REPAIR: true, ALLOW_UNFILTERED_UPLOADS: true, NONCE_SALT: MARK })
  chmodSync(join(site.root, 'wp-config.php'), 0o644)

  await site.php(`
    kses_remove_filters();
    activate_plugins(['example-forms/example-forms.php', 'example-slider/example-slider.php']);
    foreach (['admin', '${MARK}second', '${MARK}third'] as $login) {
      wp_insert_user(['user_login' => $login, 'user_pass' => wp_generate_password(), 'role' => 'administrator',
        'user_email' => "$login.${MARK}@example.com", 'display_name' => '${MARK} Person']);
    }
    update_option('users_can_register', 1);
    update_option('default_role', 'editor');
    update_option('blog_public', 0);
    update_option('permalink_structure', '/%postname%/');
    delete_option('rewrite_rules');
    update_option('footer_scripts', '${HIDDEN_SCRIPT}');
    update_option('old_counter', '${COUNTER}');
    update_option('old_plugin_cache', str_repeat('${MARK} ', 150000), true);
    $wpdb->update($wpdb->users, ['user_registered' => '2020-01-01 00:00:00'], ['ID' => 1]);
    wp_schedule_single_event(time() - 3 * DAY_IN_SECONDS, 'example_task');
    $post = ['post_status' => 'publish', 'post_author' => 1];
    wp_insert_post($post + ['post_title' => '${MARK} news', 'post_content' => '${HIDDEN_SCRIPT}']);
    wp_insert_post($post + ['post_type' => 'page', 'post_title' => '${MARK} contact', 'post_content' => '${INACCESSIBLE_PAGE}']);
  `)
}
