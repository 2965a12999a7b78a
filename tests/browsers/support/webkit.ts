import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Engine } from './engine'
import { SCREEN, startDisplay, startSession } from './processes'

/** MiniBrowser's toolbar would keep its window at 447 px or more. */
async function shrinkToolbar(home: string) {
  const folder = join(home, '.config/gtk-3.0')
  await mkdir(folder, { recursive: true })
  await writeFile(
    join(folder, 'gtk.css'),
    '* { min-width: 0; padding: 0; margin: 0; font-size: 4px }',
  )
}

/**
 * Runs in the page. This driver has no log and no BiDi, and its browser prints no console messages,
 * so errors are heard only from here on. They are kept in the tab, to outlast the page.
 */
function recordErrors() {
  if ('isRecordingErrors' in window) return
  Object.assign(window, { isRecordingErrors: true })
  const record = (error: unknown) =>
    sessionStorage.setItem(`test-error ${sessionStorage.length}`, String(error))
  addEventListener('error', ({ message }) => record(message))
  addEventListener('unhandledrejection', ({ reason }) => record(reason))
  addEventListener('securitypolicyviolation', (event) => record(event.violatedDirective))
  console.error = (...parts) => record(parts.join(' '))
}

const recordedErrors = () =>
  Object.entries(sessionStorage).flatMap(([key, text]) => (/^test-error/.test(key) ? [text] : []))

/** WebKitGTK, in the MiniBrowser that its driver starts. It has no headless mode. */
export const webkit: Engine = {
  name: 'WebKit',
  async launch({ js, home, proxyPort }) {
    await shrinkToolbar(home)
    const driver = await startSession(
      ['WebKitWebDriver'],
      { PATH: process.env.PATH, HOME: home, DISPLAY: await startDisplay(), NO_AT_BRIDGE: '1' },
      {
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': {
          args: [
            '--automation',
            // This drops the page's scripts. `--enable-javascript` would stop the driver's too.
            `--enable-javascript-markup=${js}`,
            `--proxy=http://127.0.0.1:${proxyPort}`,
            '--ignore-host=127.0.0.1',
          ],
        },
      },
    )

    return {
      driver,
      watchForErrors: () => driver.executeScript(recordErrors),
      errors: () => driver.executeScript(recordedErrors),
      async setViewport({ width, height }) {
        const toolbar = await driver.executeScript<number>(() => outerHeight - innerHeight)
        // With no window manager, focus is where the pointer is: in the middle of the screen.
        const x = (SCREEN.width - width) / 2
        await driver
          .manage()
          .window()
          .setRect({ x, y: 0, width, height: height + toolbar })
      },
    }
  },
}
