import { chmod, copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import Database from 'libsql'
import { afterAll, beforeAll, inject, onTestFinished, vi } from 'vitest'
import { createClient } from '../../dev/harness/client'
import { startSite, type Overrides, type Site } from '../../dev/harness/site'

async function copyMigratedDatabase({ dataDir }: { dataDir: string }) {
  const file = join(dataDir, 'app.db')
  await copyFile(inject('migratedDatabase'), file)
  await chmod(file, 0o600)
  // A restore tells one site from another by its first migration's id.
  const database = new Database(file)
  database.exec('UPDATE _prisma_migrations SET id = hex(randomblob(16))')
  database.close()
}

/** A site with its own command, DATA_DIR or `prepare` runs the migrations itself. */
const start: typeof startSite = (settings = {}, command, prepare) =>
  command || prepare || 'DATA_DIR' in settings
    ? startSite(settings, command, prepare)
    : startSite(settings, undefined, copyMigratedDatabase)

/** One site for the tests of a file or a `describe`. It is filled in before they run. */
export function useSite(settings: Overrides = {}, command?: string[]) {
  const site = {} as Site
  beforeAll(async () => void Object.assign(site, await start(settings, command)))
  afterAll(() => site.close?.())
  return site
}

/** A site for one test, which is free to stop it or damage its data. */
export async function siteForTest(...args: Parameters<typeof startSite>) {
  const site = await start(...args)
  onTestFinished(site.close)
  return site
}

/** The log, up to this moment. A request's line can reach `site.logs` after its response. */
export async function logsSoFar(site: Site) {
  const id = (await createClient(site).get('/robots.txt')).headers.get('X-Request-Id')
  await vi.waitUntil(() => site.logs.some((line) => line.includes(`"requestId":"${id}"`)), 20_000)
  return site.logs.join('\n')
}
