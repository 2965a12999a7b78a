// Installs the committed site into empty projects, from a tarball and from git, and runs each.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { patchedVersionFaults } from '../../dev/harness/installed-site'
import { startSite } from '../../dev/harness/site'
import { useBriefly } from '../../dev/harness/use-briefly'

const root = mkdtempSync(join(tmpdir(), 'install-check-'))

// `npm run` leaves its own project in the environment, and a user's shell would not have that.
const env = { ...process.env, npm_config_local_prefix: undefined }

const npm = (cwd: string, ...args: string[]) =>
  execFileSync(
    'npm',
    [...args, '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'],
    {
      cwd,
      env,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  )

const sources: Record<string, () => string> = {
  pack: () =>
    join(root, npm('.', 'pack', '--pack-destination', root).trim().split('\n').at(-1) ?? ''),
  git: () => `git+${pathToFileURL(resolve('.')).href}#${head()}`,
}

const head = () => execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim()

async function check(name: string, source: string) {
  const project = join(root, name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "private": true }')
  npm(project, 'install', source)

  const installed = join(project, 'node_modules/rampart-site')
  assert.deepEqual(patchedVersionFaults(installed), [])
  assert.ok(!existsSync(join(installed, 'tests')), 'The stand-ins were shipped')
  const rampart = join(project, 'node_modules/.bin/rampart')
  const site = await startSite({}, ['sh', '-c', 'cd / && exec "$0" "$@"', rampart])
  await useBriefly(site).finally(site.close)
  console.log(`${name}: installed, with the patched routers; it serves, stores, mails and backs up`)
}

try {
  const asked = process.argv.slice(2)
  for (const [name, source] of Object.entries(sources)) {
    if (asked.length === 0 || asked.includes(name)) await check(name, source())
  }
} finally {
  rmSync(root, { recursive: true, force: true })
}
