import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { lacks, pluginZip, tools } from '../../../dev/wordpress'

const HOSTILE = `O'Neil \\ */ ?> $& <?php echo 1; //\n`

function unpack(zip) {
  const folder = mkdtempSync(join(tmpdir(), 'plugin-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return Object.entries(unzipSync(zip)).map(([name, bytes]) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), bytes)
    return join(folder, name)
  })
}

const run = (command, ...args) => spawnSync(command, args, { encoding: 'utf8' })

test('the zip is one folder, with axe-core and its license', () => {
  const files = unzipSync(pluginZip({ provider: 'Keep & Co' }))

  expect(Object.keys(files).filter((name) => !name.startsWith('care-audit/'))).toEqual([])
  expect(strFromU8(files['care-audit/care-audit.php'])).toContain('Plugin Name: Keep & Co Audit')
  expect(strFromU8(files['care-audit/assets/vendor/axe.min.js'])).toContain('axe v4')
  expect(strFromU8(files['care-audit/assets/vendor/LICENSE'])).toContain('Mozilla Public License')
})

test.skipIf(lacks('phpcs'))('the plugin passes phpcs', () => {
  const { status, stdout } = run(tools.phpcs, '-q', '--standard=plugin/phpcs.xml')
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})

test.skipIf(lacks('php74'))('every file in the zip passes php -l on PHP 7.4', () => {
  const scripts = unpack(pluginZip({ provider: HOSTILE })).filter((path) => path.endsWith('.php'))

  expect(run(tools.php74, '-v').stdout).toMatch(/^PHP 7\.4\./)
  expect(scripts.length).toBeGreaterThan(40)
  for (const script of scripts) {
    expect(run(tools.php74, '-n', '-l', script).stdout).toContain('No syntax errors')
  }
})

test.skipIf(lacks('php'))('what goes into the config comes out as text', () => {
  const paths = unpack(pluginZip({ provider: HOSTILE, recipient: HOSTILE }))
  const config = paths.find((path) => path.endsWith('/config.php'))
  const read = run(tools.php, '-r', `define('ABSPATH', 1); echo json_encode(require '${config}');`)

  expect(JSON.parse(read.stdout)).toMatchObject({ provider: HOSTILE, recipient: HOSTILE })
  expect(run(tools.php, config)).toMatchObject({ status: 0, stdout: '' })
  const outsideWordPress = run(tools.php, '-r', `echo json_encode(require '${config}');`)
  expect(outsideWordPress).toMatchObject({ status: 0, stdout: '' })
})
