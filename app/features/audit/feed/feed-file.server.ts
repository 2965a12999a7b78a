import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createClient, type Client } from '@libsql/client/sqlite3'
import { log } from '~/platform/logging/log.server'
import type { Scan } from '../scan/payload'
import type { Advisory, FeedSummary, VulnerabilityData } from './advisory'

/** A separate database, so that loading never locks app.db and backups leave it out. */
export const feedPath = (dataDir: string) => join(dataDir, 'vulnerabilities.db')

export async function withDatabase<Result>(path: string, work: (db: Client) => Promise<Result>) {
  const db = createClient({ url: pathToFileURL(path).href })
  try {
    return await work(db)
  } finally {
    db.close()
  }
}

/** Each read reopens the file, so it sees one complete feed, whichever process swapped it in. */
async function read<Result>(dataDir: string, query: (db: Client) => Promise<Result>) {
  if (!existsSync(feedPath(dataDir))) return null
  return withDatabase(feedPath(dataDir), query).catch((error: unknown) => {
    // A report that says "not checked" is better than none, and the next refresh replaces the file.
    log().error({ error }, 'The vulnerability data cannot be read')
    return null
  })
}

async function summaryIn(db: Client): Promise<FeedSummary> {
  const { rows } = await db.execute('SELECT json FROM summary')
  return JSON.parse(String(rows[0]?.json))
}

export const feedSummary = (dataDir: string) => read(dataDir, summaryIn)

export function vulnerabilitiesFor(dataDir: string, scan: Scan): Promise<VulnerabilityData | null> {
  const { extensions } = scan.signals
  const installed = extensions && !extensions.unavailable ? extensions.items : []
  const keys = ['core/wordpress', ...installed.map((it) => `${it.type}/${it.slug.toLowerCase()}`)]

  return read(dataDir, async (db) => {
    const { rows } = await db.execute({
      sql: `SELECT advisories.json AS advisory, notices.json AS notices
            FROM advisories JOIN notices ON notices.id = advisories.notices
            WHERE software IN (SELECT value FROM json_each(?))`,
      args: [JSON.stringify(keys)],
    })
    const advisories = rows.map((row): Advisory => ({
      ...JSON.parse(String(row.advisory)),
      notices: JSON.parse(String(row.notices)),
    }))
    return { summary: await summaryIn(db), advisories }
  })
}
