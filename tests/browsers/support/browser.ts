import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished } from 'vitest'
import type { Engine } from './engine'
import { firefox } from './firefox'
import { pageOf, type Page } from './page'
import { webkit } from './webkit'

export const engines = [firefox, webkit]

export const DESKTOP = { width: 1280, height: 800 }
export const PHONE = { width: 320, height: 700 }

/** A proxy that passes nothing on, and keeps the first line of each request. */
async function startRefusingProxy() {
  const requests: string[] = []
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy())
    socket.once('data', (data) => {
      requests.push(String(data).split('\r\n')[0] ?? '')
      socket.end('HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n')
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { requests, port: (server.address() as AddressInfo).port }
}

/** A browser with a new profile, until the test ends. Asking for another host fails the test. */
export async function launch(engine: Engine, js: boolean) {
  const home = await mkdtemp(join(tmpdir(), 'browser-'))
  onTestFinished(() => rm(home, { recursive: true, force: true, maxRetries: 5 }))
  const proxy = await startRefusingProxy()
  onTestFinished(() => expect(proxy.requests, 'requests for other hosts').toEqual([]))
  return engine.launch({ js, home, proxyPort: proxy.port })
}

type Setup = {
  engine: string
  js: boolean
  /** Opens a path in a new browser. An error in the page fails the test. */
  open: (path: string, size?: typeof DESKTOP) => Promise<Page>
}

/** Runs the same scenarios in each engine, with JavaScript on and off. */
export function inEachBrowser(site: { url: string }, scenarios: (setup: Setup) => void) {
  for (const engine of engines) {
    for (const js of [true, false]) {
      async function open(path: string, size = DESKTOP) {
        const session = await launch(engine, js)
        const page = pageOf(session, site.url)
        onTestFinished(async ({ task }) => {
          if (task.result?.state === 'fail') {
            await page.screenshot(
              `reports/browsers/failed/${task.fullTestName.replace(/\W+/g, '-')}.png`,
            )
          }
          expect(await session.errors(), 'errors in the page').toEqual([])
        })
        await page.setViewport(size)
        await page.goto(path)
        return page
      }
      describe(`${engine.name}, JavaScript ${js ? 'on' : 'off'}`, () =>
        scenarios({ engine: engine.name, js, open }))
    }
  }
}

export const expectHeading = (page: Page, text: string) => expect.poll(page.heading).toBe(text)

/** The page's notice says this, and has focus. */
export async function expectNotice(page: Page, text: string) {
  await expect.poll(page.notice).toContain(text)
  const focusedTag = () => document.activeElement?.outerHTML.split('>')[0]
  await expect.poll(() => page.evaluate(focusedTag)).toContain('data-notice')
}
