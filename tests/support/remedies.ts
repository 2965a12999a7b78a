import { chmodSync, copyFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { addPlugin, addTheme } from '../../dev/wordpress/plugins'
import { RELEASES, type Release } from '../../dev/wordpress/releases'
import { MARK, type Site } from '../../dev/wordpress/site'

/** What an owner has done so far. Settings and code go into wp-config.php at the end. */
interface Work {
  site: Site
  release: Release
  constants: Record<string, unknown>
  config: string[]
  php: string[]
}

type Remedy = [advice: RegExp, follow: (work: Work, evidence: string[]) => void]

const remove = (site: Site, path: string) =>
  rmSync(join(site.root, path.replace('[name]', `${MARK}_db`)), { recursive: true, force: true })

const removeFiles: Remedy[1] = ({ site }, paths) => paths.forEach((path) => remove(site, path))
const removeFrom =
  (folder: string): Remedy[1] =>
  ({ site }, names) =>
    names.forEach((name) => remove(site, `${folder}/${name}`))
const reinstall: Remedy[1] = ({ site, release }, paths) =>
  paths.forEach((path) => copyFileSync(join(RELEASES[release], path), join(site.root, path)))
const run =
  (code: string): Remedy[1] =>
  ({ php }) =>
    php.push(code)
const onEveryRequest =
  (code: string): Remedy[1] =>
  ({ config }) =>
    config.push(code)
const set =
  (values: object): Remedy[1] =>
  ({ constants }) =>
    Object.assign(constants, values)
/** `followAdvice` writes wp-config.php anew: mode 640, random keys, and no other constant. */
const inFreshConfig = set({})
const send = (header: string) => onEveryRequest(`header('${header}');`)

const updateForms: Remedy[1] = ({ site }) => {
  addPlugin(site, 'example-forms', 'Example Forms', '2.6.0')
  site.publish('example-forms', '2.6.0')
}
const updateClassic: Remedy[1] = ({ site }) =>
  addTheme(site, 'example-classic', 'Example Classic', '1.4')
const changeSlugs = run(
  `foreach (get_users() as $user) wp_update_user(['ID' => $user->ID, 'user_nicename' => "writer-$user->ID"]);`,
)
const editPosts = (from: string, to: string) =>
  run(`foreach (get_posts(['post_type' => 'any']) as $post) {
    $wpdb->update($wpdb->posts, ['post_content' => preg_replace('~${from}~', '${to}', $post->post_content)], ['ID' => $post->ID]);
    clean_post_cache($post);
  }`)

/** A cache that keeps the home page in a file, and answers before WordPress loads. */
const PAGE_CACHE = `if ($_SERVER['REQUEST_URI'] === '/' && PHP_SAPI !== 'cli') {
  if (is_file(__DIR__ . '/../home.html')) exit(file_get_contents(__DIR__ . '/../home.html'));
  ob_start(function ($page) { file_put_contents(__DIR__ . '/../home.html', $page); return $page; });
}`

/** By check: words that its advice must have, and those words carried out on the faulty site. */
export const REMEDIES: Record<string, Remedy> = {
  backdoors: [/remove the file/, removeFiles],
  'obfuscated-code': [/remove the file/, removeFiles],
  'disguised-php': [/remove the file/, removeFiles],
  'server-rules': [/Remove the handler/, ({ site }, [path = '']) => site.write(path, '')],
  'php-in-uploads': [/off the server/, removeFiles],
  'scripts-in-options': [/remove it/, run(`update_option('footer_scripts', '');`)],
  'scripts-in-posts': [/remove it/, editPosts('<script.*?</script>', '')],
  'encoded-loaders': [/remove the snippets/, run(`update_option('old_counter', '');`)],
  'must-use-plugins': [/remove one/, removeFrom('wp-content/mu-plugins')],
  'drop-ins': [/remove one/, removeFrom('wp-content')],
  'prepended-code': [
    /delete the auto_prepend_file/,
    ({ site }, paths) => ['.user.ini', ...paths].forEach((path) => remove(site, path)),
  ],
  'vulnerable-plugin': [/^Update Example Forms to 2\.6\.0\.$/, updateForms],
  'vulnerable-theme': [/update it to 1\.4\.$/, updateClassic],
  'core-modified': [/Re-install/, reinstall],
  'core-missing': [/Re-install/, reinstall],
  'core-unknown': [/off the server/, removeFiles],
  'root-unknown': [/off the server/, removeFiles],
  'plugin-modified': [/upload that release over the plugin/, updateForms],
  'plugin-added': [/upload the plugin’s release over it/, removeFiles],
  'unexplained-files': [/off the server/, removeFiles],
  'exposed-secrets': [/off the web server/, removeFiles],
  'exposed-backups': [/move them off/, removeFiles],
  'exposed-repository': [/deploy without the folder/, removeFiles],
  'exposed-logs': [/Delete the log/, removeFiles],
  'admin-tools': [/Delete them/, removeFiles],
  'unexplained-downloads': [/refuse it/, removeFiles],
  'repair-page': [/Remove WP_ALLOW_REPAIR/, inFreshConfig],
  xmlrpc: [/xmlrpc_enabled/, onEveryRequest(`add_filter('xmlrpc_enabled', '__return_false');`)],
  'rest-users': [/slug that differs from the login/, changeSlugs],
  'author-archives': [/slug that differs from the login/, changeSlugs],
  'directory-listing': [
    /Options -Indexes/,
    ({ site }) => site.write('wp-content/uploads/.htaccess', 'Options -Indexes\n'),
  ],
  'server-version': [/expose_php/, onEveryRequest(`header_remove('X-Powered-By');`)],
  'plugin-versions': [/apply them/, updateForms],
  'theme-versions': [/update from/, updateClassic],
  'closed-extensions': [
    /Delete it/,
    ({ site }) => remove(site, 'wp-content/plugins/example-gallery'),
  ],
  'abandoned-extensions': [
    /replacement/,
    ({ site }) => remove(site, 'wp-content/plugins/example-slider'),
  ],
  'inactive-plugins': [
    /Delete the plugins/,
    run(`delete_plugins(array_filter(array_keys(get_plugins()), 'is_plugin_inactive'));`),
  ],
  'inactive-themes': [
    /delete the others/,
    run(
      `foreach (array_diff(array_keys(wp_get_themes()), [get_template(), 'example-classic']) as $slug) delete_theme($slug);`,
    ),
  ],
  'core-auto-updates': [/Allow minor updates/, set({ AUTOMATIC_UPDATER_DISABLED: false })],
  'plugin-auto-updates': [
    /Enable auto-updates/,
    run(
      `update_site_option('auto_update_plugins', [...array_keys(get_plugins()), 'two-factor/two-factor.php']);`,
    ),
  ],
  'default-role': [/to Subscriber/, run(`update_option('default_role', 'subscriber');`)],
  'open-registration': [/Untick/, run(`update_option('users_can_register', 0);`)],
  'two-step-sign-in': [
    /each administrator set up a second step/,
    ({ site, php }) => {
      addPlugin(site, 'two-factor', 'Two Factor', '1.0')
      site.publish('two-factor', '1.0')
      php.unshift(`activate_plugin('two-factor/two-factor.php');
        update_user_meta(1, '_two_factor_enabled_providers', ['Two_Factor_Totp']);`)
    },
  ],
  administrators: [
    /Editors/,
    run(`foreach (get_users(['exclude' => 1]) as $user) $user->set_role('editor');`),
  ],
  'recent-administrators': [
    /remove any that you do not/,
    run(`foreach (get_users(['exclude' => 1]) as $user) wp_delete_user($user->ID, 1);`),
  ],
  'admin-login': [/delete this one/, run(`wp_delete_user(username_exists('admin'), 1);`)],
  salts: [/eight new random values/, inFreshConfig],
  'file-editing': [/DISALLOW_FILE_EDIT to true/, set({ DISALLOW_FILE_EDIT: true })],
  'unfiltered-uploads': [/Remove ALLOW_UNFILTERED_UPLOADS/, inFreshConfig],
  'config-permissions': [/mode to 640/, inFreshConfig],
  'world-writable': [
    /folders to 755/,
    ({ site }, paths) => paths.forEach((path) => chmodSync(join(site.root, path), 0o755)),
  ],
  hsts: [/max-age=31536000/, send('Strict-Transport-Security: max-age=31536000')],
  'content-security-policy': [/enforce it/, send('Content-Security-Policy: object-src https:')],
  'frame-protection': [/SAMEORIGIN/, send('X-Frame-Options: SAMEORIGIN')],
  nosniff: [/nosniff/, send('X-Content-Type-Options: nosniff')],
  'referrer-policy': [/strict-origin/, send('Referrer-Policy: strict-origin-when-cross-origin')],
  backups: [
    /Schedule daily backups/,
    run(`wp_schedule_event(time() + 600, 'daily', 'example_backup');`),
  ],
  'scheduled-tasks': [
    /wp-cron\.php/,
    run(`wp_remote_get(site_url('wp-cron.php'), ['timeout' => 60]);`),
  ],
  'autoloaded-options': [
    /Turn off autoload/,
    run(
      `$wpdb->update($wpdb->options, ['autoload' => 'no'], ['option_name' => 'old_plugin_cache']);`,
    ),
  ],
  'page-cache': [/page cache/, onEveryRequest(PAGE_CACHE)],
  'search-visibility': [/Discourage search engines/, run(`update_option('blog_public', 1);`)],
  'axe-image-alt': [/Describe what it conveys/, editPosts('<img ', '<img alt="Our door" ')],
  'axe-link-name': [/visible text/, editPosts('></a>', '>Write to us</a>')],
  'axe-button-name': [/visible text/, editPosts('<button></button>', '<button>Send</button>')],
  'axe-label': [/visible label/, editPosts('<input ', '<label for="n">Name</label><input id="n" ')],
  'axe-select-name': [
    /visible label/,
    editPosts('<select>', '<label for="t">Topic</label><select id="t">'),
  ],
  'axe-frame-title': [/title on a frame/, editPosts('<iframe ', '<iframe title="Map" ')],
  'axe-color-contrast': [/4\.5 to 1/, editPosts('color:#bbb', 'color:#333')],
  'axe-aria-roles': [/native HTML element/, editPosts(`<div role="${MARK}">`, '<div>')],
  'axe-target-size': [/24 by 24/, editPosts('width:10px;height:10px', 'width:24px;height:24px')],
}

export async function followAdvice(
  site: Site,
  release: Release,
  findings: { check: string; evidence: string[] }[],
) {
  const work: Work = { site, release, constants: {}, config: [], php: [] }
  for (const { check, evidence } of findings) REMEDIES[check]?.[1](work, evidence)
  site.configure(work.constants, work.config.join('\n'))
  await site.php(work.php.join('\n'))
}
