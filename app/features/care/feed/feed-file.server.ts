import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Client } from '@libsql/client'
import { LRUCache } from 'lru-cache'
import type { Advisory, FeedSummary, VulnerabilityData } from '~/features/audit/rules/advisory'
import type { Scan } from '~/features/audit/scan/payload'
import { withDatabase } from '~/platform/db/open-database.server'
import { log } from '~/platform/logging/log.server'

/** Most sites share their plugins, so matching them all reads each popular one's records once. */
const CACHED_ADVISORIES = 10_000

type Named = { type: string; slug: string }

export interface Feed {
  summary: FeedSummary
  advisoriesAbout(software: Named[]): Promise<Advisory[]>
}

/** A separate database, so that loading never locks app.db and backups leave it out. */
export const feedPath = (dataDir: string) => join(dataDir, 'vulnerabilities.db')

export const refusalPath = (dataDir: string) => join(dataDir, 'feed-refused')

/** Why a scheduled download was refused, until a feed is next loaded. */
export const feedRefusal = (dataDir: string) =>
  existsSync(refusalPath(dataDir)) ? readFileSync(refusalPath(dataDir), 'utf8') : null

const keyOf = ({ type, slug }: Named) => `${type}/${slug.toLowerCase()}`

async function advisoriesIn(db: Client, keys: string[]) {
  const { rows } = await db.execute({
    sql: `SELECT software, advisories.json AS advisory, notices.json AS notices
          FROM advisories JOIN notices ON notices.id = advisories.notices
          WHERE software IN (SELECT value FROM json_each(?))`,
    args: [JSON.stringify(keys)],
  })
  const found = new Map(keys.map((key): [string, Advisory[]] => [key, []]))
  const notices = new Map<unknown, Advisory['notices']>()
  for (const row of rows) {
    if (!notices.has(row.notices)) notices.set(row.notices, JSON.parse(String(row.notices)))
    const advisory = { ...JSON.parse(String(row.advisory)), notices: notices.get(row.notices) }
    found.get(String(row.software))?.push(advisory)
  }
  return found
}

/** The work sees one complete feed, even if another process swaps a new one in meanwhile. */
export const withFeed = <Result>(dataDir: string, work: (feed: Feed) => Promise<Result>) =>
  withDatabase(feedPath(dataDir), async (db) => {
    const { rows } = await db.execute('SELECT json FROM summary')
    const cache = new LRUCache<string, Advisory[]>({
      maxSize: CACHED_ADVISORIES,
      sizeCalculation: ({ length }) => length + 1,
    })
    async function advisoriesAbout(software: Named[]) {
      const lists = new Map(software.map(keyOf).map((key) => [key, cache.get(key)]))
      const missing = [...lists.keys()].filter((key) => !lists.get(key))
      for (const [key, list] of missing.length > 0 ? await advisoriesIn(db, missing) : []) {
        lists.set(key, list)
        cache.set(key, list)
      }
      return [...lists.values()].flatMap((list) => list ?? [])
    }
    return work({ summary: JSON.parse(String(rows[0]?.json)), advisoriesAbout })
  })

async function read<Result>(dataDir: string, work: (feed: Feed) => Promise<Result>) {
  if (!existsSync(feedPath(dataDir))) return null
  return withFeed(dataDir, work).catch((error: unknown) => {
    // A report that says "not checked" is better than none, and the next refresh replaces the file.
    log().error({ error }, 'The vulnerability data cannot be read')
    return null
  })
}

let lastRead: { file: string; summary: FeedSummary | null } | undefined

/** Cheap enough to poll: the file is opened only when it has been replaced. */
export async function feedSummary(dataDir: string) {
  const stats = statSync(feedPath(dataDir), { throwIfNoEntry: false })
  const file = [dataDir, stats?.ino, stats?.size, stats?.mtimeMs].join()
  if (lastRead?.file !== file) {
    lastRead = { file, summary: await read(dataDir, async ({ summary }) => summary) }
  }
  return lastRead.summary
}

export function vulnerabilitiesFor(dataDir: string, scan: Scan): Promise<VulnerabilityData | null> {
  const { extensions } = scan.signals
  const installed = extensions && !extensions.unavailable ? extensions.items : []
  return read(dataDir, async ({ summary, advisoriesAbout }) => ({
    summary,
    advisories: await advisoriesAbout([{ type: 'core', slug: 'wordpress' }, ...installed]),
  }))
}
