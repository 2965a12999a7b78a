import type { Page } from 'playwright'
import { settled } from '../../dev/harness/scripts-switch'

/** Loads a page on a cold cache, and counts the bytes that cross the wire, headers included. */
export async function weigh(page: Page, path: string) {
  const session = await page.context().newCDPSession(page)
  const requests = new Map<string, { url: string; bytes: number }>()
  session.on('Network.requestWillBeSent', ({ requestId, request }) =>
    requests.set(requestId, { url: request.url, bytes: 0 }),
  )
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength }) =>
    Object.assign(requests.get(requestId) ?? {}, { bytes: encodedDataLength }),
  )
  await session.send('Network.enable')
  const response = await page.goto(path, { waitUntil: 'networkidle' })
  // React is fetched after the first paint, which can come after a quiet spell.
  await settled(page)
  await session.detach()

  const all = [...requests.values()].filter(({ url }) => url.startsWith('http'))
  const sum = (some: typeof all) => some.reduce((total, { bytes }) => total + bytes, 0)
  return {
    response,
    total: sum(all),
    script: sum(all.filter(({ url }) => url.endsWith('.js'))),
    origins: [...new Set(all.map(({ url }) => new URL(url).origin))],
    hydrates: (await page.locator('html[data-hydrated]').count()) > 0,
  }
}
