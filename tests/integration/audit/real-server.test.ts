import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import * as wp from '../../support/wordpress'
import { addOrdinaryThings, DUMP, zipOf } from '../../support/wordpress/ordinary-things'

// One site goes through these stages in order, since each scan takes seconds.
describe.skipIf(wp.lacksWordPress()).sequential('a site behind nginx, on HTTPS', () => {
  let site, admin, result

  async function scan() {
    await admin.scan()
    result = wp.judge(admin.payload())
  }
  const finding = (id) => result.report.findings.find((it) => it.id === id)
  const failedIn = (...groups) =>
    result.failed.filter((id) => groups.includes(result.check(id).group))

  function tarOf(members, ...flags) {
    for (const [name, text] of Object.entries(members)) site.write(`../tar/${name}`, text)
    const folder = join(site.root, '../tar')
    const tar = execFileSync('tar', ['-c', ...flags, '-C', folder, ...Object.keys(members)])
    rmSync(folder, { recursive: true })
    return tar
  }

  beforeAll(async () => {
    site = await wp.startWordPress({ https: true })
    await site.installPlugin(wp.pluginZip())
    admin = await wp.signIn(site)
  })
  afterAll(() => site?.stop())

  test('gets at least a B as it comes', async () => {
    await scan()
    // Debian's PHP and MariaDB will one day be too old to count as a current site's.
    const payload = JSON.parse(admin.payload())
    Object.assign(payload.signals.environment, { php: '9.0.0', database_version: '99.0.0' })

    expect(wp.judge(JSON.stringify(payload)).report.grade.security.letter).toMatch(/[AB]/)
    expect(failedIn('malware', 'integrity')).toEqual([])
    for (const id of ['https', 'https-redirect', 'certificate']) {
      expect(result.check(id).status, id).toBe('pass')
    }
    expect(result.evidence('recent-administrators')).toEqual(['1 administrator added'])
  })

  test('raises no alarm over ordinary things, and passes nothing that is idle', async () => {
    await addOrdinaryThings(site)
    await scan()

    expect(failedIn('malware', 'integrity')).toEqual(['encoded-loaders'])
    expect(finding('encoded-loaders')).toMatchObject({
      severity: 'low',
      evidence: ['widget_custom_html loads from seal.example'],
    })
    expect(result.scan.signals.leftovers.items).toEqual([])
    expect(result.failed).toEqual(
      expect.arrayContaining(['backups', 'two-step-sign-in', 'page-cache']),
    )
  })

  test('finds what the server hands out, whatever it is called', async () => {
    const config = readFileSync(join(site.root, 'wp-config.php'))
    const many = Object.fromEntries(Array.from({ length: 5100 }, (_, n) => [`${n}.css`, 'a{}']))
    const field = (text, width) => String(text).padEnd(width, '\0')
    const backups = {
      'wp-content/updraft/backup_x-db.gz': gzipSync(DUMP),
      'wp-content/uploads/2026/holiday.jpg': DUMP,
      'wp-content/uploads/photos.zip': zipOf({ 'a.jpg': 'a', 'notes/read-me.bin': DUMP }),
      'wp-content/uploads/inner.zip': zipOf({ 'db.gz': gzipSync(DUMP) }),
      'wp-content/uploads/large.zip': zipOf({ ...many, 'site/wp-config.php': config }),
      'wp-content/plugins/example-backup/storage/1': tarOf({ 'a.txt': 'a', b: DUMP }, '-z'),
      'wp-content/plugins/unlisted/work/1': `${DUMP.repeat(1000)}INSERT INTO wp_options VALUES ('${site.url}');`,
      'wp-content/files/live': `SQLite format 3\0${' '.repeat(200_000)}CREATE TABLE "wp_users"`,
      'old.tar': tarOf({ 'index.php': '<?php', 'wp-config.php': config }),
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
      'wp-content/uploads/marketing/editor-tools.php': '<?php echo 1;',
      'wp-content/uploads/mark-tools.php': '<?php echo 1;',
    }
    for (const [path, content] of Object.entries({ ...backups, ...unopened, ...others })) {
      site.write(path, content)
    }
    await site.php(
      `wp_insert_user(['user_login' => 'editor', 'user_pass' => 'a', 'display_name' => 'Mark']);`,
    )
    await site.configureServer({ plainHttp: 'serve', certificateDays: 2 })
    await scan()

    expect(finding('exposed-backups').severity).toBe('critical')
    expect(result.evidence('exposed-backups').sort()).toEqual(Object.keys(backups).sort())
    expect(result.evidence('exposed-secrets')).toEqual(['settings.txt'])
    expect(result.report.findings.filter(({ breakIn }) => breakIn)).toEqual([])
    for (const named of [
      'nested.zip (holds another archive)',
      'many.zip (too large to read through)',
      'bomb.gz (too large to read through)',
      'cut.zip (damaged',
      'other.7z (damaged, or in a format that we cannot open)',
    ]) {
      expect(result.check('exposed-backups').gaps.join()).toContain(named)
    }
  })

  test('gives paths that can be found, with no one’s name in them', () => {
    expect(result.evidence('php-in-uploads').sort()).toEqual([
      'wp-content/uploads/[name]-tools.php',
      'wp-content/uploads/marketing/editor-tools.php',
    ])
  })

  test('reports plain HTTP, and a certificate that is about to expire', () => {
    expect(result.failed).toEqual(expect.arrayContaining(['https-redirect', 'certificate']))
  })

  test('clears those once the server is set as we advise', async () => {
    await site.configureServer({
      directives: `location ~ ^/wp-content/(updraft|files|plugins/[^/]+/(storage|work))/ { deny all; }
        location ~ ^/wp-content/uploads/.*\\.(php|zip|jpg)$ { deny all; }
        location ~ \\.(tar|bin|txt)$ { deny all; }`,
    })
    await scan()

    for (const id of ['https-redirect', 'certificate', 'exposed-backups', 'exposed-secrets']) {
      expect(result.check(id), id).toMatchObject({ status: 'pass', gaps: [] })
    }
    expect(finding('php-in-uploads').severity).toBe('low')
    expect(result.check('backups').status).toBe('pass')
    expect(site.pluginErrors()).toEqual([])
  })
})
