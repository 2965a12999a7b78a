import { existsSync } from 'node:fs'
import { chromium } from 'playwright'
import { findProgram } from './programs'
import { KEY_PIN } from './tls'

// The headless shell is the same engine without the browser's own interface, and far lighter.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']

/** CHROMIUM_PATH, else one on the PATH, else the one that Playwright has downloaded. */
export function findChromium() {
  const onPath = NAMES.flatMap((name) => findProgram(name) ?? [])
  return process.env.CHROMIUM_PATH ?? [...onPath, chromium.executablePath()].find(existsSync)
}

export const launchChromium = (args: string[] = []) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      `--ignore-certificate-errors-spki-list=${KEY_PIN}`,
      ...args,
    ],
  })
