import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import * as wp from '../../../dev/wordpress'
import { addOrdinaryThings, DUMP, zipOf } from '../../../dev/wordpress/ordinary-things'

function tarOf(site, members, ...flags) {
  for (const [name, text] of Object.entries(members)) site.write(`../tar/${name}`, text)
  const folder = join(site.root, '../tar')
  const tar = execFileSync('tar', ['-c', ...flags, '-C', folder, ...Object.keys(members)])
  rmSync(folder, { recursive: true })
  return tar
}

/** Returns the paths of the backups. */
async function addFaults(site) {
  const config = readFileSync(join(site.root, 'wp-config.php'))
  const many = Object.fromEntries(Array.from({ length: 20_100 }, (_, n) => [`${n}.css`, 'a{}']))
  const field = (text, width) => String(text).padEnd(width, '\0')
  const long = `${DUMP.repeat(1000)}INSERT INTO wp_options VALUES ('${site.url}');`
  const backups = {
    'wp-content/themes/custom/db.sql.gz': gzipSync(long),
    'wp-content/themes/custom/db.zip': zipOf({ 'demo/db.sql': long }),
    'whole.tgz': execFileSync('tar', ['-cz', '-C', site.root, 'wp-admin', 'wp-config.php'], {
      maxBuffer: 2 ** 26,
    }),
    'wp-content/updraft/backup_x-db.gz': gzipSync(DUMP),
    'wp-content/uploads/2026/holiday.jpg': DUMP,
    'wp-content/uploads/photos.zip': zipOf({ 'a.jpg': 'a', 'notes/read-me.bin': DUMP }),
    'wp-content/uploads/inner.zip': zipOf({ 'db.gz': gzipSync(DUMP) }),
    'wp-content/uploads/large.zip': zipOf({ ...many, 'site/wp-config.php': config }),
    'wp-content/plugins/example-backup/storage/1': tarOf(site, { 'a.txt': 'a', b: DUMP }, '-z'),
    'wp-content/plugins/unlisted/work/1': long,
    'wp-content/files/live': `SQLite format 3\0${' '.repeat(200_000)}CREATE TABLE "wp_users"`,
    'old.tar': tarOf(site, { 'index.php': '<?php', 'wp-config.php': config }),
    'site.bin': field('package.json', 255) + field(2, 14) + field(1_790_000_000, 12),
  }
  const unopened = {
    'wp-content/files/nested.zip': zipOf({ 'inner.zip': zipOf({ 'db.sql': DUMP }) }),
    'wp-content/files/many.zip': zipOf(many),
    'wp-content/files/bomb.gz': Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(2 ** 20)))),
    'wp-content/files/cut.zip': zipOf({ 'db.sql': DUMP }).slice(0, 60),
    'wp-content/files/other.7z': Buffer.from('377abcaf271c0004', 'hex'),
  }
  const others = {
    'wp-content/updraft/.htaccess': 'deny from all',
    'settings.txt': config,
    'wp-config.php1': config,
    'wp-content/uploads/.svn/s.php': '<?php echo 1;',
    'wp-content/uploads/JOSÉ_GARCÍA.php': '<?php echo 1;',
    'wp-content/uploads/marketing/editor-tools.php': '<?php echo 1;',
    'wp-content/uploads/mark-tools.php': '<?php echo 1;',
  }
  for (const [path, content] of Object.entries({ ...backups, ...unopened, ...others })) {
    site.write(path, content)
  }
  await site.php(
    `wp_insert_user(['user_login' => 'editor', 'user_pass' => 'a', 'display_name' => 'Mark']);
    wp_insert_user(['user_login' => 'jgarcia', 'user_pass' => 'a', 'display_name' => 'José García']);`,
  )
  await site.configureServer({
    plainHttp: 'serve',
    certificateDays: 2,
    directives: 'default_type text/html; if ($request_method = HEAD) { return 403; }',
  })
  return Object.keys(backups)
}

const findingOf = ({ report }, id) => report.findings.find((finding) => finding.id === id)
const tampering = ({ failed, check }) =>
  failed.filter((id) => /malware|integrity/.test(check(id).group))

describe.skipIf(wp.lacksWordPress())('a site behind nginx, on HTTPS', () => {
  let site, backups, stock, ordinary, faulty, mended

  // One site is scanned at four stages, since starting another takes seconds.
  beforeAll(async () => {
    site = await wp.startWordPress({ https: true })
    await site.installPlugin(wp.pluginZip())
    const admin = await wp.signIn(site)
    const scan = () => admin.scan().then(() => wp.judge(admin.payload()))

    stock = await scan()
    await addOrdinaryThings(site)
    ordinary = await scan()
    backups = await addFaults(site)
    faulty = await scan()
    await site.configureServer({
      directives: `location ~ ^/wp-content/(updraft|files|themes/custom|plugins/[^/]+/(storage|work))/ { deny all; }
        location ~ ^/wp-content/uploads/.*\\.(php|zip|jpg)$ { deny all; }
        location ~ \\.(tar|tgz|bin|txt|php1)$ { deny all; }`,
    })
    mended = await scan()
  }, 240_000)
  afterAll(() => site?.stop())

  test('gets at least a B as it comes', async () => {
    // Debian's PHP and MariaDB will one day be too old to count as a current site's.
    const scan = structuredClone(stock.scan)
    Object.assign(scan.signals.environment, { php: '9.0.0', database_version: '99.0.0' })

    expect((await wp.judge(JSON.stringify(scan))).report.grade.security.letter).toMatch(/[AB]/)
    expect(tampering(stock)).toEqual([])
    for (const id of ['https', 'https-redirect', 'certificate']) {
      expect(stock.check(id).status, id).toBe('pass')
    }
    expect(stock.evidence('recent-administrators')).toEqual(['1 administrator added'])
  })

  test('raises no alarm over ordinary things', () => {
    expect(tampering(ordinary)).toEqual(['encoded-loaders'])
    expect(findingOf(ordinary, 'encoded-loaders')).toMatchObject({
      severity: 'low',
      evidence: ['widget_custom_html loads from seal.example'],
    })
    expect(ordinary.scan.signals.leftovers.items).toEqual([])
  })

  test('gets no pass for plugins that were never set up', () => {
    expect(ordinary.failed).toEqual(
      expect.arrayContaining(['backups', 'two-step-sign-in', 'page-cache']),
    )
  })

  test('has what the server hands out found, whatever it is called', () => {
    expect(findingOf(faulty, 'exposed-backups').severity).toBe('critical')
    expect(faulty.evidence('exposed-backups').toSorted()).toEqual(backups.toSorted())
    expect(faulty.evidence('exposed-secrets').toSorted()).toEqual([
      'settings.txt',
      'wp-config.php1',
    ])
    expect(faulty.report.findings.filter(({ breakIn }) => breakIn)).toEqual([])
  })

  test.each([
    'nested.zip (holds another archive)',
    'many.zip (too large to read through)',
    'bomb.gz (too large to read through)',
    'cut.zip (damaged',
    'other.7z (damaged, or in a format that we cannot open)',
  ])('has %s named as not checked', (words) => {
    expect(faulty.check('exposed-backups').gaps.join()).toContain(words)
  })

  test('gives paths that can be found, with no one’s name in them', () => {
    expect(faulty.evidence('php-in-uploads').toSorted()).toEqual([
      'wp-content/uploads/.svn/s.php',
      'wp-content/uploads/[name]-tools.php',
      'wp-content/uploads/[name].php',
      'wp-content/uploads/marketing/editor-tools.php',
    ])
  })

  test('is told of plain HTTP, and of a certificate that is about to expire', () => {
    expect(faulty.failed).toEqual(expect.arrayContaining(['https-redirect', 'certificate']))
  })

  test('has those cleared once the server is set as we advise', () => {
    for (const id of ['https-redirect', 'certificate', 'exposed-backups', 'exposed-secrets']) {
      expect(mended.check(id), id).toMatchObject({ status: 'pass', gaps: [] })
    }
    expect(findingOf(mended, 'php-in-uploads').severity).toBe('low')
    expect(mended.check('backups').status).toBe('pass')
    expect(site.pluginErrors()).toEqual([])
  })
})
