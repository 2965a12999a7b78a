import { execSync } from 'node:child_process'
import { findChromium } from '../tests/support/chromium'
import { SPEECH_PACKAGES } from '../tests/support/speech/packages'
import { canUseApt, installPackages, missingPackages } from './debian-packages'

if (canUseApt) {
  const headless = findChromium() ? [] : ['chromium-headless-shell', 'fonts-liberation']
  installPackages([...headless, ...missingPackages(SPEECH_PACKAGES)])
} else if (!findChromium()) {
  execSync('npx playwright install chromium', { stdio: 'inherit' })
}
