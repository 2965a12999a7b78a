import { afterAll, beforeAll, onTestFinished, vi } from 'vitest'
import { createClient } from '../../dev/harness/client'
import { startSite, type Overrides, type Site } from '../../dev/harness/site'

/** One site for the tests of a file or a `describe`. It is filled in before they run. */
export function useSite(settings: Overrides = {}) {
  const site = {} as Site
  beforeAll(async () => void Object.assign(site, await startSite(settings)))
  afterAll(() => site.close?.())
  return site
}

/** A site for one test, which is free to stop it or damage its data. */
export async function siteForTest(...args: Parameters<typeof startSite>) {
  const site = await startSite(...args)
  onTestFinished(site.close)
  return site
}

/** The log, up to this moment. A request's line can reach `site.logs` after its response. */
export async function logsSoFar(site: Site) {
  const id = (await createClient(site).get('/robots.txt')).headers.get('X-Request-Id')
  await vi.waitUntil(() => site.logs.some((line) => line.includes(`"requestId":"${id}"`)), 20_000)
  return site.logs.join('\n')
}
