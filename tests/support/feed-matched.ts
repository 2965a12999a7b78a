import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createClient } from '@libsql/client'
import { vi } from 'vitest'

/** Waits until every connected site has been matched against the feed that was loaded last. */
export async function feedMatched(site) {
  const feed = createClient({ url: pathToFileURL(join(site.dataDir, 'vulnerabilities.db')).href })
  const { rows } = await feed.execute("SELECT json ->> 'loadedAt' AS loaded FROM summary")
  feed.close()
  const behind = () =>
    site.sql('SELECT 1 FROM software_lists WHERE matched_feed < ?', rows[0].loaded)
  await vi.waitUntil(async () => (await behind()).length === 0, { timeout: 20_000, interval: 100 })
}
