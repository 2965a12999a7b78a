// Matches a feed of the real one's size against 500 and 5,000 connected sites.
import { copyFileSync, mkdtempSync, renameSync, rmSync, createReadStream } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { feedPath } from '../../app/features/care/feed/feed-file.server'
import { loadFeed } from '../../app/features/care/feed/load-feed.server'
import { startSite, type Site } from '../../dev/harness/site'
import { logLine, longestHold, WATCH_EVENT_LOOP } from './support/event-loop'
import { target } from './support/figures'
import { FEED_PLUGINS, writeFeed } from './support/generated-feed'

const MAX_RATIO = 12
const MAX_HOLD_MS = 100
const PLUGINS_A_SITE = 25
const SITES_A_CUSTOMER = 5
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2

/** Spread evenly by `n`, then skewed: popular plugins have more sites, and more records. */
const popularSlug = (n: number) =>
  `plugin-${Math.floor(FEED_PLUGINS * ((n * GOLDEN_RATIO) % 1) ** 1.5)}`

/** One plugin in 97 has a version that the records cover. */
function softwareOf(site: number) {
  const software = Array.from({ length: PLUGINS_A_SITE }, (_, index) => {
    const n = site * PLUGINS_A_SITE + index
    const [slug, version] = [popularSlug(n), n % 97 === 0 ? '2.3.1' : '2.4.0']
    return { type: 'plugin', slug, name: slug, version, latest: '2.4.0', active: true }
  })
  return JSON.stringify({ software, anyoneCanRegister: false })
}

async function seed(site: Site, count: number) {
  const now = `strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now')`
  const statements = [
    `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count / SITES_A_CUSTOMER})
     INSERT INTO organizations (id, name, created_at) SELECT 'o' || i, 'Firm ' || i, ${now} FROM n`,
    `INSERT INTO users (id, email, email_confirmed_at, organization_id, role)
     SELECT id, 'owner@' || id || '.example', created_at, id, 'owner' FROM organizations`,
    `INSERT INTO subscriptions (id, organization_id, provider, product, amount_cents, status,
       current_period_end, modified_at, created_at)
     SELECT id, id, 'invoice', 'sentinel', 250000, 'active', '2100-01-01T00:00:00.000+00:00',
       created_at, created_at FROM organizations`,
    `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count})
     INSERT INTO sites (id, organization_id, url, created_at, care_since)
     SELECT 's' || i, 'o' || (i / ${SITES_A_CUSTOMER}), 'https://s' || i || '.example/', ${now}, ${now} FROM n`,
    `INSERT INTO connections (site_id, secret_hash, created_at, last_seen_at, due_at)
     SELECT id, id, created_at, created_at, created_at FROM sites`,
  ]
  for (const statement of statements) await site.sql(statement)
  await site.sql(
    `INSERT INTO software_lists (site_id, scanned_at, matched_feed, content)
     SELECT 's' || key, ${now}, '', value FROM json_each(?)`,
    JSON.stringify(Array.from({ length: count }, (_, n) => softwareOf(n))),
  )
}

/** From the first organization's match to the last, so the wait for the job's turn is left out. */
async function measure(count: number, feedFolder: string) {
  const site = await startSite({ ...WATCH_EVENT_LOOP, BACKUP_EVERY_HOURS: '0' })
  try {
    await seed(site, count)
    // The server analyzes the seeded rows when it starts.
    await site.stop()
    await site.start()
    const arriving = join(site.dataDir, 'arriving.db')
    copyFileSync(feedPath(feedFolder), arriving)
    await longestHold(site)
    renameSync(arriving, feedPath(site.dataDir))
    const { sites, affected, ms } = await logLine(site, 'Vulnerability feed matched')
    const hold = Math.round(await longestHold(site))
    const mails = (await site.sql("SELECT 1 FROM outbox WHERE kind = 'care-flaw'")).length
    if (sites !== count || !affected) throw new Error(`Matched ${sites}, affected ${affected}`)
    return { sites, affected, 'organizations alerted': mails, ms: Number(ms), hold }
  } finally {
    await site.close()
  }
}

const folder = mkdtempSync(join(tmpdir(), 'matching-bench-'))
try {
  writeFeed(join(folder, 'feed.json'), popularSlug)
  await loadFeed(folder, createReadStream(join(folder, 'feed.json')))
  const [few, many] = [await measure(500, folder), await measure(5000, folder)]
  console.table([few, many])
  const [ratio, hold] = [Number((many.ms / few.ms).toFixed(1)), Math.max(few.hold, many.hold)]
  target(`${ratio} times as long for 5,000 sites (${MAX_RATIO} or less)`, ratio <= MAX_RATIO)
  target(`${hold} ms the longest hold of the event loop (under ${MAX_HOLD_MS})`, hold < MAX_HOLD_MS)
} finally {
  rmSync(folder, { recursive: true })
}
