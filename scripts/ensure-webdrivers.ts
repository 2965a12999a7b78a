import { execFileSync, execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { findProgram, GECKODRIVER_PREFIX } from '../tests/browsers/support/programs'

/** Each program that `npm run test:browsers` takes from Debian, with its package. */
export const DEBIAN_PACKAGES = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
}

function fail(message: string): never {
  console.error(message)
  process.exit(1)
}

function ensureDebianPackages() {
  const missing = Object.entries(DEBIAN_PACKAGES)
    .flatMap(([program, name]) => (findProgram(program) ? [] : [name]))
    .join(' ')
  if (!missing) return
  if (!existsSync('/etc/debian_version') || process.getuid?.() !== 0) {
    fail(`Install these Debian packages, then run this again: ${missing}`)
  }
  const apt = 'apt-get -o DPkg::Lock::Timeout=300 -qq'
  execSync(`${apt} update && ${apt} install -y --no-install-recommends ${missing}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  })
}

function ensureGeckodriver() {
  if (findProgram('geckodriver')) return
  const micromamba = findProgram('micromamba')
  if (!micromamba) {
    fail('Debian has no geckodriver. Put Mozilla’s on PATH, or micromamba, which can install it.')
  }
  const args = ['create', '-qy', '-p', GECKODRIVER_PREFIX, '-c', 'conda-forge', 'geckodriver=0.37']
  execFileSync(micromamba, args, { stdio: 'inherit' })
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  ensureDebianPackages()
  ensureGeckodriver()
}
