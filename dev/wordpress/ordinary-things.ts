import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { addPlugin } from './plugins'
import type { Site } from './site'

export const HASH = `$P$B${'a'.repeat(30)}`
export const DUMP = `-- MariaDB dump\nCREATE TABLE \`wp_users\` (id int);
INSERT INTO \`wp_users\` VALUES (1,'someone','${HASH}');\n`

type Members = Record<string, string | Uint8Array>

const bytesOf = (content: string | Uint8Array) =>
  typeof content === 'string' ? strToU8(content) : content

export const zipOf = (members: Members) =>
  zipSync(Object.fromEntries(Object.entries(members).map(([name, it]) => [name, bytesOf(it)])))

const SEAL = `<script>document.write(unescape("%3Cscript src='https://seal.example/s.js'%3E%3C/script%3E"))</script>`
const PICTURE = new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 1, 2, 3])

/** What honest owners, hosts and plugins leave on a site, and what name-based screening mistakes. */
export async function addOrdinaryThings(site: Site) {
  addPlugin(site, 'example-firewall', 'Example Firewall', '1.0')
  addPlugin(site, 'example-backup', 'Example Backup', '1.0')
  addPlugin(site, 'example-2fa', 'Example Two-Step', '1.0')
  site.write('wp-content/plugins/example-firewall/.env', 'DB_PASSWORD=k3v9-Qm2x\n')
  site.write(
    'wp-content/plugins/example-firewall/license.php',
    `<?php return; eval(base64_decode('Ow=='));`,
  )
  for (const slug of ['example-firewall', 'example-backup', 'example-2fa'])
    site.publish(slug, '1.0')

  const version = readFileSync(join(site.root, 'wp-includes/version.php'), 'utf8')
  const files = {
    'press-kit.zip': zipOf({ 'logo.jpg': PICTURE, 'bio.docx': zipOf({ 'word/document.xml': '' }) }),
    'wp-content/uploads/backup-camera-manual.zip': zipOf({ 'manual.pdf': '%PDF-1.7' }),
    'wp-content/uploads/schema.sql': 'CREATE TABLE lessons (id int);',
    'wp-content/uploads/firewall/log.php': `<?php exit(0); ?>\nblocked: <?php eval($_POST['a']);`,
    'wp-content/uploads/firewall/hits.php': `<?php if (!defined('ABSPATH')) exit; ?>\n<?php eval($_POST['a']);`,
    'wp-content/uploads/firewall/rules.php': '<?php __halt_compiler(); a:0:{}',
    'wp-content/uploads/cache/twig/1f.php':
      '<?php class __TwigTemplate_1f extends Twig\\Template { function show() { echo 1; } }',
    'wp-content/plugins/example-backup/storage/index.php': 'Nothing to see here',
    'wp-content/advanced-cache.php': '<?php // Not set up yet.',
    'wp-content/debug.log': '',
    'wp-admin/.htaccess': 'AuthType Basic\nRequire valid-user\n',
    'wp-admin/php.ini': 'upload_max_filesize = 64M\n',
    'wp-includes/version.php': version.replaceAll('\n', '\r\n'),
    'firewall-loader.php': `<?php if (false) include __DIR__ . '/wp-content/plugins/example-firewall/start.php';`,
    '.user.ini': `auto_prepend_file = '${site.root}/firewall-loader.php'\n`,
    'installer.php': '<?php // The page for our installers has moved.',
    'wp-salt.php': `<?php ini_set('default_charset', 'UTF-8');`,
  }
  for (const [path, content] of Object.entries(files)) site.write(path, content)
  site.configure({ WP_CACHE: true }, `require __DIR__ . '/wp-salt.php';`)

  await site.php(`
    activate_plugins(array_map(fn ($it) => "example-$it/example-$it.php", ['firewall', 'backup', '2fa']));
    wp_schedule_event(time() + 600, 'daily', 'example_backup_cleanup');
    update_option('widget_custom_html', [2 => ['content' => base64_decode('${btoa(SEAL)}')]]);`)
}
