import { execSync } from 'node:child_process'
import { findChromium } from '../dev/harness/chromium'
import { SPEECH_PACKAGES } from '../dev/speech/packages'
import { canUseApt, installPackages, missingPackages } from './debian-packages'

if (canUseApt) {
  const headless = findChromium() ? [] : ['chromium-headless-shell', 'fonts-liberation']
  installPackages([...headless, ...missingPackages(SPEECH_PACKAGES)])
} else if (!findChromium()) {
  execSync('npx playwright install chromium', { stdio: 'inherit' })
}
