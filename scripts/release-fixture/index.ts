// Records a release as a fixture for the upgrade test: npm run fixture:release -- [<commit>]
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { RELEASES } from '../../dev/releases/fixture'
import { lacksWordPress } from '../../dev/wordpress'
import { recordRelease } from './record'
import { scanOnWordPress } from './scan'

function refuse(reason: string): never {
  console.error(reason)
  process.exit(1)
}

function resolveCommit(revision: string) {
  try {
    const args = ['rev-parse', '--quiet', '--verify', '--short=7', `${revision}^{commit}`]
    return execFileSync('git', args, { encoding: 'utf8' }).trim()
  } catch {
    return refuse(`There is no commit "${revision}".`)
  }
}

/** Builds the commit with its own lockfile, and returns its command line. */
function buildRelease(commit: string, scratch: string) {
  const [archive, cwd] = [join(scratch, 'release.tar'), join(scratch, 'release')]
  mkdirSync(cwd)
  execFileSync('git', ['archive', '--output', archive, commit])
  execFileSync('tar', ['-xf', archive], { cwd })
  execFileSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], { cwd, stdio: 'inherit' })
  execFileSync('npm', ['run', 'build'], { cwd, stdio: 'inherit' })
  return [process.execPath, join(cwd, 'build/server/cli.js')]
}

const commit = resolveCommit(process.argv[2] ?? 'HEAD')
const folder = join(RELEASES, commit)
if (existsSync(folder)) refuse(`${folder} exists. To record it again, delete it first.`)
if (lacksWordPress()) refuse('The plugin is recorded on a real WordPress. Run: npm run setup')

const scratch = mkdtempSync(join(tmpdir(), 'release-'))
try {
  const command = buildRelease(commit, scratch)
  await recordRelease({ commit, command, scan: scanOnWordPress }, folder)
  console.log(`Recorded ${folder}. Commit it, and the upgrade test will use it.`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
