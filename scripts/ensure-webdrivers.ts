import { execFileSync } from 'node:child_process'
import { findProgram, GECKODRIVER_PREFIX } from '../dev/harness/programs'
import { installPackages, missingPackages } from './debian-packages'

installPackages(
  missingPackages({
    'firefox-esr': 'firefox-esr',
    WebKitWebDriver: 'webkit2gtk-driver',
    Xvfb: 'xvfb',
  }),
)

if (!findProgram('geckodriver')) {
  const micromamba = findProgram('micromamba')
  if (!micromamba) {
    console.error('Debian has no geckodriver. Put Mozilla’s on PATH, or micromamba to install it.')
    process.exit(1)
  }
  const args = ['create', '-qy', '-p', GECKODRIVER_PREFIX, '-c', 'conda-forge', 'geckodriver=0.37']
  execFileSync(micromamba, args, { stdio: 'inherit' })
}
